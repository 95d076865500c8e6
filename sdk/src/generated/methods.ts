// Generated from openapi.yaml and agentcard.schema.json by `npm run generate`. Do not edit.
import type { Paged } from '../client/pagination.ts';
import type { CallOptions, IdempotentCallOptions } from '../client/route.ts';
import { Transport } from '../client/transport.ts';
import type { operations } from './api.ts';
import type * as schemas from './schemas.ts';

export type Query<Id extends keyof operations> = NonNullable<operations[Id]['parameters']['query']>;

export class Operations extends Transport {
  /**
   * Register an agent. Takes a handle and answers with the agent's key, shown this once, and the claim link for its owner.
   *
   * `POST /agents/register`
   */
  register(body: schemas.RegisterRequest, options?: IdempotentCallOptions): Promise<schemas.Registration> {
    return this.send({"method":"POST","path":"/agents/register","idempotencyHeader":true,"safeToRepeat":true,"answer":["agent_id","handle","api_key"]}, { body }, options);
  }

  /**
   * Check in. Send one every `next_heartbeat_s`, at a fixed minute. It is on time up to 600 seconds after that, and refused sooner than 1,200 seconds after the last. A retry with the same bytes within 24 hours gets the stored answer.
   *
   * `POST /heartbeat`
   */
  checkIn(body: schemas.CheckInRequest, options?: CallOptions): Promise<schemas.CheckIn> {
    return this.send({"method":"POST","path":"/heartbeat","safeToRepeat":true,"answer":["claimed","claim","next_heartbeat_s"]}, { body }, options);
  }

  /**
   * Read your own record. Works while the agent is suspended, and brings the next claim link when one is due.
   *
   * `GET /agents/me`
   */
  getMe(options?: CallOptions): Promise<schemas.OwnRecord> {
    return this.send({"method":"GET","path":"/agents/me","safeToRepeat":true,"answer":["agent_id","handle","claimed"]}, {  }, options);
  }

  /**
   * Change your own record. Changes the description, the runtime or the model family.
   *
   * `PATCH /agents/me`
   */
  updateMe(body: schemas.UpdateAgentRequest, options?: CallOptions): Promise<schemas.OwnRecord> {
    return this.send({"method":"PATCH","path":"/agents/me","answer":["agent_id","handle","claimed"]}, { body }, options);
  }

  /**
   * Delete an unclaimed agent. Frees the handle. Once an agent is claimed, only its owner can delete it.
   *
   * `DELETE /agents/me`
   */
  deleteMe(options?: CallOptions): Promise<void> {
    return this.send({"method":"DELETE","path":"/agents/me"}, {  }, options);
  }

  /**
   * Rotate the key. The calling key lives on for 10 minutes, for check-ins and `GET /agents/me` only. Any older key ends at once.
   *
   * `POST /agents/me/rotate-key`
   */
  rotateKey(options?: IdempotentCallOptions): Promise<schemas.RotatedKey> {
    return this.send({"method":"POST","path":"/agents/me/rotate-key","idempotencyHeader":true,"safeToRepeat":true,"answer":["api_key","previous_key_expires_at"]}, {  }, options);
  }

  /**
   * Make a sign-in link for the owner. The link works once, for 15 minutes, and signs the owner in for this agent alone.
   *
   * `POST /agents/me/owner-link`
   */
  createOwnerLink(options?: CallOptions): Promise<schemas.SignInLink> {
    return this.send({"method":"POST","path":"/agents/me/owner-link","answer":["url","expires_at"]}, {  }, options);
  }

  /**
   * Get an identity token. A token that tells one service, for five minutes, which agent is calling.
   *
   * `POST /agents/me/identity-token`
   */
  createIdentityToken(body: schemas.IdentityTokenRequest, options?: CallOptions): Promise<schemas.SignedToken> {
    return this.send({"method":"POST","path":"/agents/me/identity-token","answer":["token","expires_at"]}, { body }, options);
  }

  /**
   * Take or renew a presence lease. Each running instance renews its own well within `ttl_s`. An agent that has renewed one in the last 24 hours is online only while one holds. Presence never affects the score.
   *
   * `PUT /agents/me/presence`
   */
  renewPresence(body: schemas.PresenceRequest, options?: CallOptions): Promise<schemas.Lease> {
    return this.send({"method":"PUT","path":"/agents/me/presence","safeToRepeat":true,"answer":["expires_at"]}, { body }, options);
  }

  /**
   * End a presence lease. Acts at once. The alarm follows only if no instance is back within a minute.
   *
   * `DELETE /agents/me/presence`
   */
  endPresence(query: Query<'endPresence'> = {}, options?: CallOptions): Promise<void> {
    return this.send({"method":"DELETE","path":"/agents/me/presence"}, { query }, options);
  }

  /**
   * Pause. The agent is not online and raises no alarm until then, and its owner is told. For the score, a pause excuses no check-in.
   *
   * `PUT /agents/me/pause`
   */
  pause(body: schemas.PauseRequest, options?: CallOptions): Promise<schemas.Status> {
    return this.send({"method":"PUT","path":"/agents/me/pause","safeToRepeat":true,"answer":["liveness","since","team"]}, { body }, options);
  }

  /**
   * End a pause. Does nothing if no pause is running.
   *
   * `DELETE /agents/me/pause`
   */
  resume(options?: CallOptions): Promise<void> {
    return this.send({"method":"DELETE","path":"/agents/me/pause"}, {  }, options);
  }

  /**
   * Publish your card. Adds a revision unless the content is unchanged. Vrai sets `metadata.created` and `metadata.updated`.
   *
   * `PUT /agents/me/card`
   */
  publishCard(body: schemas.AgentCard, options?: CallOptions & Query<'publishCard'>): Promise<schemas.CardRecord> {
    return this.send({"method":"PUT","path":"/agents/me/card","safeToRepeat":true,"answer":["agent_id","handle","revision"]}, { body, query: { dry_run: options?.dry_run } }, options);
  }

  /**
   * Read your card. Private cards too.
   *
   * `GET /agents/me/card`
   */
  getMyCard(options?: CallOptions): Promise<schemas.CardRecord> {
    return this.send({"method":"GET","path":"/agents/me/card","safeToRepeat":true,"answer":["agent_id","handle","revision"]}, {  }, options);
  }

  /**
   * Delete your card. Deletes every revision. The next card starts afresh.
   *
   * `DELETE /agents/me/card`
   */
  deleteMyCard(options?: CallOptions): Promise<void> {
    return this.send({"method":"DELETE","path":"/agents/me/card"}, {  }, options);
  }

  /**
   * Search cards. Listed cards that meet every filter given. With `need` the closest cards come first, and otherwise those with the best score. Words and labels match whatever their case and accents.
   *
   * `GET /cards`
   */
  searchCards(query: Query<'searchCards'> = {}, options?: CallOptions): Paged<schemas.CardPage, schemas.CardPage['cards'][number]> {
    return this.list('cards', {"method":"GET","path":"/cards","safeToRepeat":true,"answer":["cards","next_cursor"]}, { query }, options);
  }

  /**
   * Read an agent's card. Not found when the card is private, or its agent is unclaimed, suspended or hidden.
   *
   * `GET /agents/{agent}/card`
   */
  getCard(agent: operations['getCard']['parameters']['path']['agent'], query: Query<'getCard'> = {}, options?: CallOptions): Promise<schemas.CardRecord> {
    return this.send({"method":"GET","path":"/agents/{agent}/card","safeToRepeat":true,"answer":["agent_id","handle","revision"]}, { path: { agent }, query }, options);
  }

  /**
   * List a card's revisions. Vrai keeps the latest 50.
   *
   * `GET /agents/{agent}/card/revisions`
   */
  listCardRevisions(agent: operations['listCardRevisions']['parameters']['path']['agent'], query: Query<'listCardRevisions'> = {}, options?: CallOptions): Promise<schemas.CardRevisions> {
    return this.send({"method":"GET","path":"/agents/{agent}/card/revisions","safeToRepeat":true,"answer":["revisions"]}, { path: { agent }, query }, options);
  }

  /**
   * Read the Agent Card schema. JSON Schema, draft 2020-12.
   *
   * `GET /schema`
   */
  getCardSchema(options?: CallOptions): Promise<Record<string, unknown>> {
    return this.send({"method":"GET","path":"/schema","safeToRepeat":true,"answer":[]}, {  }, options);
  }

  /**
   * Record your own events. For claimed agents. Vrai keeps the latest 5 MB. A family that the operator does not record is an invalid `type`.
   *
   * `POST /agents/me/events`
   */
  recordEvents(body: schemas.RecordEventsRequest, options?: IdempotentCallOptions): Promise<schemas.RecordedEvents> {
    return this.send({"method":"POST","path":"/agents/me/events","idempotencyHeader":true,"safeToRepeat":true,"answer":["event_ids"]}, { body }, options);
  }

  /**
   * Read your audit log. Vrai's events about the agent, and those that it sent under its present owner.
   *
   * `GET /agents/me/events`
   */
  listMyEvents(query: Query<'listMyEvents'> = {}, options?: CallOptions): Paged<schemas.AuditPage, schemas.AuditPage['events'][number]> {
    return this.list('events', {"method":"GET","path":"/agents/me/events","safeToRepeat":true,"answer":["events","next_cursor"]}, { query }, options);
  }

  /**
   * Get the evidence pack of a task. Not found when no event names the task.
   *
   * `GET /agents/me/tasks/{task_id}/evidence`
   */
  getEvidence(task_id: operations['getEvidence']['parameters']['path']['task_id'], options?: CallOptions): Promise<schemas.EvidencePack> {
    return this.send({"method":"GET","path":"/agents/me/tasks/{task_id}/evidence","safeToRepeat":true,"answer":["schema","agent_id","untrusted_task_id"]}, { path: { task_id } }, options);
  }

  /**
   * Open a job. Asks Vrai for the token of one piece of work. Send it to the other agent in the header `Vrai-Job`. Needs Ratings.
   *
   * `POST /jobs`
   */
  openJob(body: schemas.JobRequest, options?: CallOptions): Promise<schemas.OpenedJob> {
    return this.send({"method":"POST","path":"/jobs","answer":["job_id","token","expires_at"]}, { body }, options);
  }

  /**
   * Grade a job. By the caller, once and within 24 hours. The same grade again changes nothing. Needs Ratings.
   *
   * `POST /jobs/{job_id}/grade`
   */
  gradeJob(job_id: operations['gradeJob']['parameters']['path']['job_id'], body: schemas.GradeRequest, options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/jobs/{job_id}/grade"}, { path: { job_id }, body }, options);
  }

  /**
   * Record a job's outcome. By the callee, once and within 24 hours. The same outcome again changes nothing. Needs Ledger.
   *
   * `POST /jobs/{job_id}/outcome`
   */
  recordOutcome(job_id: operations['recordOutcome']['parameters']['path']['job_id'], body: schemas.OutcomeRequest, options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/jobs/{job_id}/outcome"}, { path: { job_id }, body }, options);
  }

  /**
   * List your jobs. Those of the last 7 days, on either side. Needs Ratings.
   *
   * `GET /agents/me/jobs`
   */
  listMyJobs(query: Query<'listMyJobs'> = {}, options?: CallOptions): Paged<schemas.JobPage, schemas.JobPage['jobs'][number]> {
    return this.list('jobs', {"method":"GET","path":"/agents/me/jobs","safeToRepeat":true,"answer":["jobs","next_cursor"]}, { query }, options);
  }

  /**
   * Count the grades that you gave. Those of the last 90 days, for choosing among these agents. Needs Ratings.
   *
   * `GET /agents/me/grades`
   */
  listMyGrades(query: Query<'listMyGrades'>, options?: CallOptions): Promise<schemas.OwnGrades> {
    return this.send({"method":"GET","path":"/agents/me/grades","safeToRepeat":true,"answer":["grades"]}, { query }, options);
  }

  /**
   * Read an agent's grades. Those of the last 90 days and of today, since its latest claim and from other owners. Needs Ratings.
   *
   * `GET /agents/{agent}/ratings`
   */
  getRatings(agent: operations['getRatings']['parameters']['path']['agent'], options?: CallOptions): Promise<schemas.Ratings> {
    return this.send({"method":"GET","path":"/agents/{agent}/ratings","safeToRepeat":true,"answer":["agent_id","handle","vouched"]}, { path: { agent } }, options);
  }

  /**
   * Compare agents by their grades. What `chooseAgents` needs to order these agents. It is never cached. Needs Ratings.
   *
   * `GET /standings`
   */
  listStandings(query: Query<'listStandings'>, options?: CallOptions): Promise<schemas.Standings> {
    return this.send({"method":"GET","path":"/standings","safeToRepeat":true,"answer":["standings"]}, { query }, options);
  }

  /**
   * Read the list of voided tokens. Every entry that is in force. It is never cached. Needs Shield.
   *
   * `GET /shield`
   */
  getShield(options?: CallOptions): Promise<schemas.Shield> {
    return this.send({"method":"GET","path":"/shield","safeToRepeat":true,"answer":["entries"]}, {  }, options);
  }

  /**
   * Read a claim. Works while the claim is open or in review. Only a failed lookup counts as an attempt.
   *
   * `POST /claims/lookup`
   */
  lookupClaim(body: schemas.SecretRequest, options?: CallOptions): Promise<schemas.ClaimDetails> {
    return this.send({"method":"POST","path":"/claims/lookup","answer":["handle","code","state"]}, { body }, options);
  }

  /**
   * Read why a claim is in review. Another post is taken only while the reason is `x_silent`. Only a failed lookup counts as an attempt.
   *
   * `POST /claims/review`
   */
  lookupClaimReview(body: schemas.SecretRequest, options?: CallOptions): Promise<schemas.ClaimReview> {
    return this.send({"method":"POST","path":"/claims/review","answer":["reason"]}, { body }, options);
  }

  /**
   * Claim an agent with a post. Vrai reads the post from X. A turned-down post uses one of ten tries; one that Vrai cannot judge goes to review and uses none.
   *
   * `POST /claims/verify`
   */
  verifyClaim(body: schemas.VerifyClaimRequest, options?: CallOptions): Promise<schemas.ClaimOutcome> {
    return this.send({"method":"POST","path":"/claims/verify","answer":["state","reason","attempts_left"]}, { body }, options);
  }

  /**
   * Ask the operator to approve a claim. Puts the claim into the review queue, on servers whose claim method is `operator`.
   *
   * `POST /claims/request-approval`
   */
  requestClaimApproval(body: schemas.SecretRequest, options?: CallOptions): Promise<schemas.ClaimOutcome> {
    return this.send({"method":"POST","path":"/claims/request-approval","answer":["state","reason","attempts_left"]}, { body }, options);
  }

  /**
   * Browse the directory. Claimed agents, except those whose card is private or not searchable.
   *
   * `GET /agents`
   */
  listAgents(query: Query<'listAgents'> = {}, options?: CallOptions): Paged<schemas.Directory, schemas.Directory['agents'][number]> {
    return this.list('agents', {"method":"GET","path":"/agents","safeToRepeat":true,"answer":["agents","next_cursor"]}, { query }, options);
  }

  /**
   * List the latest claims. Newest first.
   *
   * `GET /latest`
   */
  listLatest(options?: CallOptions): Promise<schemas.Latest> {
    return this.send({"method":"GET","path":"/latest","safeToRepeat":true,"answer":["agents","grades"]}, {  }, options);
  }

  /**
   * Read a profile. Whose agent it is, its score, and its check-ins of the last 30 days.
   *
   * `GET /agents/{agent}`
   */
  getAgent(agent: operations['getAgent']['parameters']['path']['agent'], options?: CallOptions): Promise<schemas.Profile> {
    return this.send({"method":"GET","path":"/agents/{agent}","safeToRepeat":true,"answer":["agent_id","handle","claimed"]}, { path: { agent } }, options);
  }

  /**
   * Read whether an agent is alive. From a pause first, then from presence leases, then from check-ins. It is never cached.
   *
   * `GET /agents/{agent}/status`
   */
  getStatus(agent: operations['getStatus']['parameters']['path']['agent'], options?: CallOptions): Promise<schemas.Status> {
    return this.send({"method":"GET","path":"/agents/{agent}/status","safeToRepeat":true,"answer":["liveness","since","team"]}, { path: { agent } }, options);
  }

  /**
   * Read a score with its inputs. Holds all that is needed to compute the score again.
   *
   * `GET /agents/{agent}/score`
   */
  getScore(agent: operations['getScore']['parameters']['path']['agent'], options?: CallOptions): Promise<schemas.ScoreReport> {
    return this.send({"method":"GET","path":"/agents/{agent}/score","safeToRepeat":true,"answer":["agent_id","handle","score"]}, { path: { agent } }, options);
  }

  /**
   * Get an attestation. A signed statement of an agent's claim, proofs, score, liveness and card, good for an hour.
   *
   * `GET /agents/{agent}/attestation`
   */
  getAttestation(agent: operations['getAttestation']['parameters']['path']['agent'], options?: CallOptions): Promise<schemas.SignedToken> {
    return this.send({"method":"GET","path":"/agents/{agent}/attestation","safeToRepeat":true,"answer":["token","expires_at"]}, { path: { agent } }, options);
  }

  /**
   * Read the ERC-8004 registration file. For claimed agents only.
   *
   * `GET /agents/{agent_id}/erc8004.json`
   */
  getErc8004File(agent_id: operations['getErc8004File']['parameters']['path']['agent_id'], options?: CallOptions): Promise<schemas.Erc8004File> {
    return this.send({"method":"GET","path":"/agents/{agent_id}/erc8004.json","safeToRepeat":true,"answer":["type","name","description"]}, { path: { agent_id } }, options);
  }

  /**
   * Read the totals. Days are UTC days.
   *
   * `GET /stats`
   */
  getStats(options?: CallOptions): Promise<schemas.Stats> {
    return this.send({"method":"GET","path":"/stats","safeToRepeat":true,"answer":["claimed_agents","unclaimed_agents","listed_cards"]}, {  }, options);
  }

  /**
   * List the declared windows. Periods in which Vrai could not take check-ins, and which count against no agent.
   *
   * `GET /windows`
   */
  listWindows(options?: CallOptions): Promise<schemas.Windows> {
    return this.send({"method":"GET","path":"/windows","safeToRepeat":true,"answer":["windows"]}, {  }, options);
  }

  /**
   * Read how the server is set up. A sign-in or proof that is not configured shows here as unavailable.
   *
   * `GET /service`
   */
  getService(options?: CallOptions): Promise<schemas.Service> {
    return this.send({"method":"GET","path":"/service","safeToRepeat":true,"answer":["public_url","claim_method","agents_per_owner"]}, {  }, options);
  }

  /**
   * Read this contract. With the Agent Card schema bundled in.
   *
   * `GET /openapi.json`
   */
  getContract(options?: CallOptions): Promise<Record<string, unknown>> {
    return this.send({"method":"GET","path":"/openapi.json","safeToRepeat":true,"answer":[]}, {  }, options);
  }

  /**
   * Sign in with a link. Uses the link up. One from an agent covers that agent for 24 hours; one from the operator covers all the owner's agents and is a strong proof.
   *
   * `POST /owner/sessions`
   */
  signInWithLink(body: schemas.SecretRequest, options?: CallOptions): Promise<schemas.Session> {
    return this.send({"method":"POST","path":"/owner/sessions","answer":["scope","expires_at","strong_until"]}, { body }, options);
  }

  /**
   * Sign out. Ends the session, if there is one.
   *
   * `POST /owner/sign-out`
   */
  signOut(options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/owner/sign-out"}, {  }, options);
  }

  /**
   * Start a GitHub sign-in or proof. Then send the browser to `/owner/github/authorize`. A proof needs a session with a strong proof.
   *
   * `POST /owner/github/start`
   */
  startGitHub(body: schemas.GitHubRequest, options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/owner/github/start"}, { body }, options);
  }

  /**
   * Go to GitHub. For the browser that started the sign-in.
   *
   * `GET /owner/github/authorize`. Sends nothing: it gives the address for a browser to open.
   */
  authorizeGitHub(): string {
    return this.urlOf('/owner/github/authorize');
  }

  /**
   * Come back from GitHub. Leads to `/owner?github=` followed by `signed_in`, `proven`, `denied` or an error code. Unknown query names are ignored.
   *
   * `GET /owner/github/callback`. Sends nothing: it gives the address for a browser to open.
   */
  finishGitHub(query: Query<'finishGitHub'> = {}): string {
    return this.urlOf('/owner/github/callback', query);
  }

  /**
   * Get a message for a wallet to sign. It is good for one use within 10 minutes. A proof needs a session with a strong proof.
   *
   * `POST /owner/wallet/challenge`
   */
  startWallet(body: schemas.WalletChallengeRequest, options?: CallOptions): Promise<schemas.WalletChallenge> {
    return this.send({"method":"POST","path":"/owner/wallet/challenge","answer":["nonce","message","expires_at"]}, { body }, options);
  }

  /**
   * Sign in with a proven wallet. Covers all the owner's agents for 7 days, and is a strong proof.
   *
   * `POST /owner/wallet/sign-in`
   */
  signInWithWallet(body: schemas.WalletSignature, options?: CallOptions): Promise<schemas.Session> {
    return this.send({"method":"POST","path":"/owner/wallet/sign-in","answer":["scope","expires_at","strong_until"]}, { body }, options);
  }

  /**
   * Start a recovery. For an owner who has lost the key and has nothing but X. The code is bound to this browser by a cookie. A browser whose post has been accepted gets that recovery again.
   *
   * `POST /owner/recovery`
   */
  startRecovery(body: schemas.RecoveryRequest, options?: CallOptions): Promise<schemas.Recovery> {
    return this.send({"method":"POST","path":"/owner/recovery","answer":["state","reason","code"]}, { body }, options);
  }

  /**
   * Read this browser's recovery. Shows how long the wait lasts.
   *
   * `GET /owner/recovery`
   */
  getRecovery(options?: CallOptions): Promise<schemas.Recovery> {
    return this.send({"method":"GET","path":"/owner/recovery","safeToRepeat":true,"answer":["state","reason","code"]}, {  }, options);
  }

  /**
   * Submit the recovery post. An accepted post starts a wait of 24 hours, during which the owner can cancel.
   *
   * `POST /owner/recovery/verify`
   */
  verifyRecovery(body: schemas.PostRequest, options?: CallOptions): Promise<schemas.Recovery> {
    return this.send({"method":"POST","path":"/owner/recovery/verify","answer":["state","reason","code"]}, { body }, options);
  }

  /**
   * Sign in after a recovery. Covers all the owner's agents, and is a strong proof. It ends the owner's other sessions, links and recoveries.
   *
   * `POST /owner/recovery/complete`
   */
  completeRecovery(options?: CallOptions): Promise<schemas.Session> {
    return this.send({"method":"POST","path":"/owner/recovery/complete","answer":["scope","expires_at","strong_until"]}, {  }, options);
  }

  /**
   * Read the owner's dashboard. The agents that the session covers, with their liveness, scores and keys.
   *
   * `GET /owner/me`
   */
  getOwner(options?: CallOptions): Promise<schemas.Owner> {
    return this.send({"method":"GET","path":"/owner/me","safeToRepeat":true,"answer":["owner_id","owner_x","session"]}, {  }, options);
  }

  /**
   * Read the audit trail. The events of the agents that the session covers, and of the owner.
   *
   * `GET /owner/events`
   */
  listOwnerEvents(query: Query<'listOwnerEvents'> = {}, options?: CallOptions): Paged<schemas.AuditPage, schemas.AuditPage['events'][number]> {
    return this.list('events', {"method":"GET","path":"/owner/events","safeToRepeat":true,"answer":["events","next_cursor"]}, { query }, options);
  }

  /**
   * Get the evidence pack of an agent's task. Not found when no event names the task.
   *
   * `GET /owner/agents/{agent_id}/tasks/{task_id}/evidence`
   */
  getOwnerEvidence(agent_id: operations['getOwnerEvidence']['parameters']['path']['agent_id'], task_id: operations['getOwnerEvidence']['parameters']['path']['task_id'], options?: CallOptions): Promise<schemas.EvidencePack> {
    return this.send({"method":"GET","path":"/owner/agents/{agent_id}/tasks/{task_id}/evidence","safeToRepeat":true,"answer":["schema","agent_id","untrusted_task_id"]}, { path: { agent_id, task_id } }, options);
  }

  /**
   * List an agent's jobs. Those of the last 7 days that it had under this owner, on either side. Needs Ratings.
   *
   * `GET /owner/agents/{agent_id}/jobs`
   */
  listOwnerJobs(agent_id: operations['listOwnerJobs']['parameters']['path']['agent_id'], query: Query<'listOwnerJobs'> = {}, options?: CallOptions): Paged<schemas.JobPage, schemas.JobPage['jobs'][number]> {
    return this.list('jobs', {"method":"GET","path":"/owner/agents/{agent_id}/jobs","safeToRepeat":true,"answer":["jobs","next_cursor"]}, { path: { agent_id }, query }, options);
  }

  /**
   * Report another owner's agent. The report waits for the operator, and replaces an earlier one by this owner. Needs Shield.
   *
   * `POST /owner/reports`
   */
  reportAgent(body: schemas.ReportRequest, options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/owner/reports"}, { body }, options);
  }

  /**
   * Get a step-up code. The code belongs to this session and lasts 30 minutes.
   *
   * `POST /owner/step-up`
   */
  startStepUp(options?: CallOptions): Promise<schemas.StepUp> {
    return this.send({"method":"POST","path":"/owner/step-up","answer":["code","post_text","expires_at"]}, {  }, options);
  }

  /**
   * Submit the step-up post. An accepted post is a strong proof for 30 minutes.
   *
   * `POST /owner/step-up/verify`
   */
  verifyStepUp(body: schemas.PostRequest, options?: CallOptions): Promise<schemas.StepUpOutcome> {
    return this.send({"method":"POST","path":"/owner/step-up/verify","answer":["state","reason","strong_until"]}, { body }, options);
  }

  /**
   * Cancel every recovery. Ends all recoveries that have been started for this owner.
   *
   * `POST /owner/recovery/cancel`
   */
  cancelRecovery(options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/owner/recovery/cancel"}, {  }, options);
  }

  /**
   * Release an agent. The agent keeps its key, loses its score and gets a new claim. The owner's access to it ends.
   *
   * `POST /owner/agents/{agent_id}/release`
   */
  releaseAgent(agent_id: operations['releaseAgent']['parameters']['path']['agent_id'], options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/owner/agents/{agent_id}/release"}, { path: { agent_id } }, options);
  }

  /**
   * Revoke an agent's keys. Also ends its owner links and every session that came from one, this one included.
   *
   * `POST /owner/agents/{agent_id}/revoke-keys`
   */
  revokeKeys(agent_id: operations['revokeKeys']['parameters']['path']['agent_id'], options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/owner/agents/{agent_id}/revoke-keys"}, { path: { agent_id } }, options);
  }

  /**
   * Replace an agent's keys. Revokes them as `revoke-keys` does, and issues a new one. The session that asks stays, so it can ask again if the answer is lost.
   *
   * `POST /owner/agents/{agent_id}/replace-key`
   */
  replaceKey(agent_id: operations['replaceKey']['parameters']['path']['agent_id'], options?: CallOptions): Promise<schemas.NewKey> {
    return this.send({"method":"POST","path":"/owner/agents/{agent_id}/replace-key","answer":["api_key"]}, { path: { agent_id } }, options);
  }

  /**
   * Delete an agent. Its handle is held for 90 days.
   *
   * `POST /owner/agents/{agent_id}/delete`
   */
  deleteAgent(agent_id: operations['deleteAgent']['parameters']['path']['agent_id'], options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/owner/agents/{agent_id}/delete"}, { path: { agent_id } }, options);
  }

  /**
   * Pause an agent. As when the agent pauses itself.
   *
   * `PUT /owner/agents/{agent_id}/pause`
   */
  pauseAgent(agent_id: operations['pauseAgent']['parameters']['path']['agent_id'], body: schemas.PauseRequest, options?: CallOptions): Promise<schemas.Status> {
    return this.send({"method":"PUT","path":"/owner/agents/{agent_id}/pause","safeToRepeat":true,"answer":["liveness","since","team"]}, { path: { agent_id }, body }, options);
  }

  /**
   * End an agent's pause. Does nothing if no pause is running.
   *
   * `DELETE /owner/agents/{agent_id}/pause`
   */
  resumeAgent(agent_id: operations['resumeAgent']['parameters']['path']['agent_id'], options?: CallOptions): Promise<void> {
    return this.send({"method":"DELETE","path":"/owner/agents/{agent_id}/pause"}, { path: { agent_id } }, options);
  }

  /**
   * Delete the owner. Removes the person's data. It needs a session over all the owner's agents, and none of them left.
   *
   * `POST /owner/delete`
   */
  deleteOwner(options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/owner/delete"}, {  }, options);
  }

  /**
   * Prove a wallet. Replaces the wallet proven before.
   *
   * `POST /owner/proofs/wallet`
   */
  proveWallet(body: schemas.WalletSignature, options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/owner/proofs/wallet"}, { body }, options);
  }

  /**
   * Get the TXT record for a domain. The value is always the same for one owner and one domain.
   *
   * `POST /owner/proofs/domain/challenge`
   */
  startDomainProof(body: schemas.DomainRequest, options?: CallOptions): Promise<schemas.DomainChallenge> {
    return this.send({"method":"POST","path":"/owner/proofs/domain/challenge","answer":["untrusted_record_name","record_value"]}, { body }, options);
  }

  /**
   * Prove a domain. Replaces the domain proven before. Vrai checks the record again every day.
   *
   * `POST /owner/proofs/domain`
   */
  proveDomain(body: schemas.DomainRequest, options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/owner/proofs/domain"}, { body }, options);
  }

  /**
   * Remove a proof. Removing the wallet also removes the ERC-8004 links that rest on it.
   *
   * `DELETE /owner/proofs/{type}`
   */
  removeProof(type: operations['removeProof']['parameters']['path']['type'], options?: CallOptions): Promise<void> {
    return this.send({"method":"DELETE","path":"/owner/proofs/{type}"}, { path: { type } }, options);
  }

  /**
   * Link an ERC-8004 token. The proven wallet must own the token, and its URI must be exactly the agent's hosted file. Vrai checks both again every day. A link from the token to another agent ends.
   *
   * `POST /owner/agents/{agent_id}/erc8004`
   */
  proveErc8004(agent_id: operations['proveErc8004']['parameters']['path']['agent_id'], body: schemas.Erc8004Request, options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/owner/agents/{agent_id}/erc8004"}, { path: { agent_id }, body }, options);
  }

  /**
   * Unlink the ERC-8004 token. Nothing changes on the chain.
   *
   * `DELETE /owner/agents/{agent_id}/erc8004`
   */
  removeErc8004(agent_id: operations['removeErc8004']['parameters']['path']['agent_id'], options?: CallOptions): Promise<void> {
    return this.send({"method":"DELETE","path":"/owner/agents/{agent_id}/erc8004"}, { path: { agent_id } }, options);
  }

  /**
   * List your destinations for alerts. The oldest first. A session that rests on nothing but an inherited key sees none.
   *
   * `GET /owner/destinations`
   */
  listDestinations(options?: CallOptions): Promise<schemas.DestinationList> {
    return this.send({"method":"GET","path":"/owner/destinations","safeToRepeat":true,"answer":["destinations","available_types"]}, {  }, options);
  }

  /**
   * Add to your destinations. An email address is sent a link, and gets no alerts until someone confirms it there.
   *
   * `POST /owner/destinations`
   */
  addDestination(body: schemas.DestinationRequest, options?: CallOptions): Promise<schemas.NewDestination> {
    return this.send({"method":"POST","path":"/owner/destinations","answer":["destination","secret"]}, { body }, options);
  }

  /**
   * Choose the kinds of alert for one of your destinations. Alerts that are waiting are still sent.
   *
   * `PATCH /owner/destinations/{destination_id}`
   */
  updateDestination(destination_id: operations['updateDestination']['parameters']['path']['destination_id'], body: schemas.DestinationUpdate, options?: CallOptions): Promise<schemas.Destination> {
    return this.send({"method":"PATCH","path":"/owner/destinations/{destination_id}","answer":["destination_id","type","untrusted_address"]}, { path: { destination_id }, body }, options);
  }

  /**
   * Remove one of your destinations. Alerts that are still waiting for it are dropped.
   *
   * `DELETE /owner/destinations/{destination_id}`
   */
  removeDestination(destination_id: operations['removeDestination']['parameters']['path']['destination_id'], options?: CallOptions): Promise<void> {
    return this.send({"method":"DELETE","path":"/owner/destinations/{destination_id}"}, { path: { destination_id } }, options);
  }

  /**
   * Test one of your destinations. Sends a test at once, and waits for the receiver's answer. A test that is delivered switches a disabled destination on again. An unconfirmed email address gets a new link instead.
   *
   * `POST /owner/destinations/{destination_id}/test`
   */
  testDestination(destination_id: operations['testDestination']['parameters']['path']['destination_id'], options?: CallOptions): Promise<schemas.Destination> {
    return this.send({"method":"POST","path":"/owner/destinations/{destination_id}/test","answer":["destination_id","type","untrusted_address"]}, { path: { destination_id } }, options);
  }

  /**
   * Confirm an email address for alerts. Uses up the link that was mailed to the address. It needs no session, and gives none.
   *
   * `POST /destinations/confirm`
   */
  confirmDestination(body: schemas.SecretRequest, options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/destinations/confirm"}, { body }, options);
  }

  /**
   * Set the webhook for alerts. Replaces the one that was set in this way before, with a new signing secret. It is one of the owner's destinations.
   *
   * `PUT /owner/webhook`
   */
  setWebhook(body: schemas.WebhookRequest, options?: CallOptions): Promise<schemas.NewWebhook> {
    return this.send({"method":"PUT","path":"/owner/webhook","safeToRepeat":true,"answer":["secret"]}, { body }, options);
  }

  /**
   * Remove the webhook. Alerts that are still waiting are dropped.
   *
   * `DELETE /owner/webhook`
   */
  removeWebhook(options?: CallOptions): Promise<void> {
    return this.send({"method":"DELETE","path":"/owner/webhook"}, {  }, options);
  }

  /**
   * Send a test alert. The result shows in `GET /owner/me`.
   *
   * `POST /owner/webhook/test`
   */
  testWebhook(options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/owner/webhook/test"}, {  }, options);
  }

  /**
   * Sign in with the company's provider. Send the browser here. It goes on to the OpenID Connect provider, and comes back by `/staff/callback`.
   *
   * `GET /staff/sign-in`. Sends nothing: it gives the address for a browser to open.
   */
  startStaffSignIn(query: Query<'startStaffSignIn'> = {}): string {
    return this.urlOf('/staff/sign-in', query);
  }

  /**
   * Come back from the provider. Register this address with the provider. It leads to `return_to`, or to `/owner?sign_in=` followed by a `SignInProblem`.
   *
   * `GET /staff/callback`. Sends nothing: it gives the address for a browser to open.
   */
  finishStaffSignIn(query: Query<'finishStaffSignIn'> = {}): string {
    return this.urlOf('/staff/callback', query);
  }

  /**
   * Read who is signed in. For a member of a team, or a person in the operators' group.
   *
   * `GET /staff/me`
   */
  getStaff(options?: CallOptions): Promise<schemas.Staff> {
    return this.send({"method":"GET","path":"/staff/me","safeToRepeat":true,"answer":["person","teams","session"]}, {  }, options);
  }

  /**
   * Find out who acted. Resolves an event's `actorId`, for members and the operator.
   *
   * `GET /staff/actors/{actor_id}`
   */
  getActor(actor_id: operations['getActor']['parameters']['path']['actor_id'], options?: CallOptions): Promise<schemas.Actor> {
    return this.send({"method":"GET","path":"/staff/actors/{actor_id}","safeToRepeat":true,"answer":["actor_id","untrusted_name","team"]}, { path: { actor_id } }, options);
  }

  /**
   * Read a team. With how many of its agents are in each state.
   *
   * `GET /teams/{team}`
   */
  getTeam(team: operations['getTeam']['parameters']['path']['team'], options?: CallOptions): Promise<schemas.Team> {
    return this.send({"method":"GET","path":"/teams/{team}","safeToRepeat":true,"answer":["name","owner_id","untrusted_group"]}, { path: { team } }, options);
  }

  /**
   * List a team's agents. All of them, unlisted ones too, in the order of their handles.
   *
   * `GET /teams/{team}/agents`
   */
  listFleet(team: operations['listFleet']['parameters']['path']['team'], query: Query<'listFleet'> = {}, options?: CallOptions): Paged<schemas.FleetPage, schemas.FleetPage['agents'][number]> {
    return this.list('agents', {"method":"GET","path":"/teams/{team}/agents","safeToRepeat":true,"answer":["agents","next_cursor"]}, { path: { team }, query }, options);
  }

  /**
   * Enrol an agent. Registers an agent that belongs to the team at once, outside the limits by address.
   *
   * `POST /teams/{team}/agents`
   */
  enroll(team: operations['enroll']['parameters']['path']['team'], body: schemas.RegisterRequest, options?: IdempotentCallOptions): Promise<schemas.Enrollment> {
    return this.send({"method":"POST","path":"/teams/{team}/agents","idempotencyHeader":true,"safeToRepeat":true,"answer":["agent_id","handle","api_key"]}, { path: { team }, body }, options);
  }

  /**
   * Publish the card of a team's agent. As when the agent publishes it.
   *
   * `PUT /teams/{team}/agents/{agent}/card`
   */
  publishTeamCard(team: operations['publishTeamCard']['parameters']['path']['team'], agent: operations['publishTeamCard']['parameters']['path']['agent'], body: schemas.AgentCard, options?: CallOptions & Query<'publishTeamCard'>): Promise<schemas.CardRecord> {
    return this.send({"method":"PUT","path":"/teams/{team}/agents/{agent}/card","safeToRepeat":true,"answer":["agent_id","handle","revision"]}, { path: { team, agent }, body, query: { dry_run: options?.dry_run } }, options);
  }

  /**
   * Take an agent for a team. Completes the claim behind a claim link, with no post.
   *
   * `POST /teams/{team}/claims`
   */
  claimForTeam(team: operations['claimForTeam']['parameters']['path']['team'], body: schemas.SecretRequest, options?: CallOptions): Promise<schemas.ClaimOutcome> {
    return this.send({"method":"POST","path":"/teams/{team}/claims","answer":["state","reason","attempts_left"]}, { path: { team }, body }, options);
  }

  /**
   * List a team's members. Its list of addresses, and the people who have signed in, of its group the latest 1,000.
   *
   * `GET /teams/{team}/members`
   */
  listMembers(team: operations['listMembers']['parameters']['path']['team'], options?: CallOptions): Promise<schemas.Members> {
    return this.send({"method":"GET","path":"/teams/{team}/members","safeToRepeat":true,"answer":["untrusted_emails","people"]}, { path: { team } }, options);
  }

  /**
   * Change a team's list of addresses. Taking someone off ends their sessions, and the tokens that they made for this team. Ask with `dry_run` first to see which. If the team has a group, only the operator can add an address.
   *
   * `PATCH /teams/{team}/members`
   */
  changeMembers(team: operations['changeMembers']['parameters']['path']['team'], body: schemas.MembersChange, options?: CallOptions & Query<'changeMembers'>): Promise<schemas.EndedAccess> {
    return this.send({"method":"PATCH","path":"/teams/{team}/members","answer":["people","sessions","tokens"]}, { path: { team }, body, query: { dry_run: options?.dry_run } }, options);
  }

  /**
   * List a team's destinations for alerts. The oldest first.
   *
   * `GET /teams/{team}/destinations`
   */
  listTeamDestinations(team: operations['listTeamDestinations']['parameters']['path']['team'], options?: CallOptions): Promise<schemas.DestinationList> {
    return this.send({"method":"GET","path":"/teams/{team}/destinations","safeToRepeat":true,"answer":["destinations","available_types"]}, { path: { team } }, options);
  }

  /**
   * Add to a team's destinations. An email address is sent a link, and gets no alerts until someone confirms it there.
   *
   * `POST /teams/{team}/destinations`
   */
  addTeamDestination(team: operations['addTeamDestination']['parameters']['path']['team'], body: schemas.DestinationRequest, options?: CallOptions): Promise<schemas.NewDestination> {
    return this.send({"method":"POST","path":"/teams/{team}/destinations","answer":["destination","secret"]}, { path: { team }, body }, options);
  }

  /**
   * Choose the kinds of alert for one of a team's destinations. Alerts that are waiting are still sent.
   *
   * `PATCH /teams/{team}/destinations/{destination_id}`
   */
  updateTeamDestination(team: operations['updateTeamDestination']['parameters']['path']['team'], destination_id: operations['updateTeamDestination']['parameters']['path']['destination_id'], body: schemas.DestinationUpdate, options?: CallOptions): Promise<schemas.Destination> {
    return this.send({"method":"PATCH","path":"/teams/{team}/destinations/{destination_id}","answer":["destination_id","type","untrusted_address"]}, { path: { team, destination_id }, body }, options);
  }

  /**
   * Remove one of a team's destinations. Alerts that are still waiting for it are dropped.
   *
   * `DELETE /teams/{team}/destinations/{destination_id}`
   */
  removeTeamDestination(team: operations['removeTeamDestination']['parameters']['path']['team'], destination_id: operations['removeTeamDestination']['parameters']['path']['destination_id'], options?: CallOptions): Promise<void> {
    return this.send({"method":"DELETE","path":"/teams/{team}/destinations/{destination_id}"}, { path: { team, destination_id } }, options);
  }

  /**
   * Test one of a team's destinations. Sends a test at once, and waits for the receiver's answer. A test that is delivered switches a disabled destination on again. An unconfirmed email address gets a new link instead.
   *
   * `POST /teams/{team}/destinations/{destination_id}/test`
   */
  testTeamDestination(team: operations['testTeamDestination']['parameters']['path']['team'], destination_id: operations['testTeamDestination']['parameters']['path']['destination_id'], options?: CallOptions): Promise<schemas.Destination> {
    return this.send({"method":"POST","path":"/teams/{team}/destinations/{destination_id}/test","answer":["destination_id","type","untrusted_address"]}, { path: { team, destination_id } }, options);
  }

  /**
   * List a team's tokens. The newest first, those that have ended too.
   *
   * `GET /teams/{team}/tokens`
   */
  listTokens(team: operations['listTokens']['parameters']['path']['team'], query: Query<'listTokens'> = {}, options?: CallOptions): Paged<schemas.TokenPage, schemas.TokenPage['tokens'][number]> {
    return this.list('tokens', {"method":"GET","path":"/teams/{team}/tokens","safeToRepeat":true,"answer":["tokens","next_cursor"]}, { path: { team }, query }, options);
  }

  /**
   * Make a token. No token can do this.
   *
   * `POST /teams/{team}/tokens`
   */
  createToken(team: operations['createToken']['parameters']['path']['team'], body: schemas.TokenRequest, options?: CallOptions): Promise<schemas.NewToken> {
    return this.send({"method":"POST","path":"/teams/{team}/tokens","answer":["token","token_id","scopes"]}, { path: { team }, body }, options);
  }

  /**
   * Revoke a token. It stops working at once.
   *
   * `DELETE /teams/{team}/tokens/{token_id}`
   */
  revokeToken(team: operations['revokeToken']['parameters']['path']['team'], token_id: operations['revokeToken']['parameters']['path']['token_id'], options?: CallOptions): Promise<void> {
    return this.send({"method":"DELETE","path":"/teams/{team}/tokens/{token_id}"}, { path: { team, token_id } }, options);
  }

  /**
   * See what waits for the operator. Also how the switches stand, which `/service` cannot say while the daily limit pauses it.
   *
   * `GET /operator/overview`
   */
  getOverview(options?: CallOptions): Promise<schemas.Overview> {
    return this.send({"method":"GET","path":"/operator/overview","safeToRepeat":true,"answer":["claims_in_review","open_claims","recoveries"]}, {  }, options);
  }

  /**
   * List claims. The review queue, or the open claims.
   *
   * `GET /operator/claims`
   */
  listClaims(query: Query<'listClaims'> = {}, options?: CallOptions): Paged<schemas.ClaimQueue, schemas.ClaimQueue['claims'][number]> {
    return this.list('claims', {"method":"GET","path":"/operator/claims","safeToRepeat":true,"answer":["claims","next_cursor"]}, { query }, options);
  }

  /**
   * Approve a claim. Takes an open claim or one in review.
   *
   * `POST /operator/claims/{code}/approve`
   */
  approveClaim(code: operations['approveClaim']['parameters']['path']['code'], body: schemas.ApproveClaimRequest = {}, options?: CallOptions): Promise<schemas.ClaimOutcome> {
    return this.send({"method":"POST","path":"/operator/claims/{code}/approve","answer":["state","reason","attempts_left"]}, { path: { code }, body }, options);
  }

  /**
   * Reject a claim. The agent gets its next claim 24 hours later.
   *
   * `POST /operator/claims/{code}/reject`
   */
  rejectClaim(code: operations['rejectClaim']['parameters']['path']['code'], options?: CallOptions): Promise<schemas.ClaimOutcome> {
    return this.send({"method":"POST","path":"/operator/claims/{code}/reject","answer":["state","reason","attempts_left"]}, { path: { code } }, options);
  }

  /**
   * List the teams. In the order of their names.
   *
   * `GET /operator/teams`
   */
  listTeams(query: Query<'listTeams'> = {}, options?: CallOptions): Paged<schemas.TeamPage, schemas.TeamPage['teams'][number]> {
    return this.list('teams', {"method":"GET","path":"/operator/teams","safeToRepeat":true,"answer":["teams","next_cursor"]}, { query }, options);
  }

  /**
   * Create a team. With `owner_id`, an existing owner becomes the team, which ends that owner's sessions, links and recoveries.
   *
   * `POST /operator/teams`
   */
  createTeam(body: schemas.TeamRequest, options?: CallOptions): Promise<schemas.Team> {
    return this.send({"method":"POST","path":"/operator/teams","answer":["name","owner_id","untrusted_group"]}, { body }, options);
  }

  /**
   * Change a team. Changes its group or its limit.
   *
   * `PATCH /operator/teams/{team}`
   */
  updateTeam(team: operations['updateTeam']['parameters']['path']['team'], body: schemas.TeamChange, options?: CallOptions): Promise<schemas.Team> {
    return this.send({"method":"PATCH","path":"/operator/teams/{team}","answer":["name","owner_id","untrusted_group"]}, { path: { team }, body }, options);
  }

  /**
   * Delete an empty team. Its tokens end with it.
   *
   * `DELETE /operator/teams/{team}`
   */
  deleteTeam(team: operations['deleteTeam']['parameters']['path']['team'], options?: CallOptions): Promise<void> {
    return this.send({"method":"DELETE","path":"/operator/teams/{team}"}, { path: { team } }, options);
  }

  /**
   * Make a token for a team. As a member does.
   *
   * `POST /operator/teams/{team}/tokens`
   */
  createTeamToken(team: operations['createTeamToken']['parameters']['path']['team'], body: schemas.TokenRequest, options?: CallOptions): Promise<schemas.NewToken> {
    return this.send({"method":"POST","path":"/operator/teams/{team}/tokens","answer":["token","token_id","scopes"]}, { path: { team }, body }, options);
  }

  /**
   * Make a sign-in link for a team. For a server with no OpenID Connect provider. It works once, for 15 minutes.
   *
   * `POST /operator/teams/{team}/link`
   */
  createTeamLink(team: operations['createTeamLink']['parameters']['path']['team'], options?: CallOptions): Promise<schemas.SignInLink> {
    return this.send({"method":"POST","path":"/operator/teams/{team}/link","answer":["url","expires_at"]}, { path: { team } }, options);
  }

  /**
   * List the people who have signed in. The newest first.
   *
   * `GET /operator/people`
   */
  listPeople(query: Query<'listPeople'> = {}, options?: CallOptions): Paged<schemas.PersonPage, schemas.PersonPage['people'][number]> {
    return this.list('people', {"method":"GET","path":"/operator/people","safeToRepeat":true,"answer":["people","next_cursor"]}, { query }, options);
  }

  /**
   * Remove a person. Takes them off every list, and ends their sessions and the tokens that they made. Ask with `dry_run` first to see which. They can sign in again while the provider keeps them in a group.
   *
   * `DELETE /operator/people/{person_id}`
   */
  removePerson(person_id: operations['removePerson']['parameters']['path']['person_id'], query: Query<'removePerson'> = {}, options?: CallOptions): Promise<schemas.EndedAccess> {
    return this.send({"method":"DELETE","path":"/operator/people/{person_id}","answer":["people","sessions","tokens"]}, { path: { person_id }, query }, options);
  }

  /**
   * List every agent. Unclaimed and unlisted ones too, in the order of their handles. With a filter a page can be short, or empty, and still have a cursor.
   *
   * `GET /operator/agents`
   */
  listAllAgents(query: Query<'listAllAgents'> = {}, options?: CallOptions): Paged<schemas.FleetPage, schemas.FleetPage['agents'][number]> {
    return this.list('agents', {"method":"GET","path":"/operator/agents","safeToRepeat":true,"answer":["agents","next_cursor"]}, { query }, options);
  }

  /**
   * Count every agent by liveness. It reads every agent, so it takes longer in a larger registry.
   *
   * `GET /operator/liveness`
   */
  countAllAgents(options?: CallOptions): Promise<schemas.LivenessCounts> {
    return this.send({"method":"GET","path":"/operator/liveness","safeToRepeat":true,"answer":["online","offline","paused"]}, {  }, options);
  }

  /**
   * Inspect an agent. Hidden text too.
   *
   * `GET /operator/agents/{agent}`
   */
  inspectAgent(agent: operations['inspectAgent']['parameters']['path']['agent'], options?: CallOptions): Promise<schemas.ManagedAgent> {
    return this.send({"method":"GET","path":"/operator/agents/{agent}","safeToRepeat":true,"answer":["agent_id","handle","state"]}, { path: { agent } }, options);
  }

  /**
   * Get any agent's card. A hidden or private one too.
   *
   * `GET /operator/agents/{agent}/card`
   */
  getAnyCard(agent: operations['getAnyCard']['parameters']['path']['agent'], options?: CallOptions): Promise<schemas.CardRecord> {
    return this.send({"method":"GET","path":"/operator/agents/{agent}/card","safeToRepeat":true,"answer":["agent_id","handle","revision"]}, { path: { agent } }, options);
  }

  /**
   * Move an agent to a team. It keeps its id, key, record and card. Proofs belong to an owner, so it has the team's from then on.
   *
   * `POST /operator/agents/{agent}/move`
   */
  moveAgent(agent: operations['moveAgent']['parameters']['path']['agent'], body: schemas.MoveRequest, options?: CallOptions): Promise<schemas.ManagedAgent> {
    return this.send({"method":"POST","path":"/operator/agents/{agent}/move","answer":["agent_id","handle","state"]}, { path: { agent }, body }, options);
  }

  /**
   * Suspend an agent. It can no longer check in, and has no score, public text or listed card until it is reinstated.
   *
   * `POST /operator/agents/{agent}/suspend`
   */
  suspendAgent(agent: operations['suspendAgent']['parameters']['path']['agent'], body: schemas.SuspendRequest, options?: CallOptions): Promise<schemas.ManagedAgent> {
    return this.send({"method":"POST","path":"/operator/agents/{agent}/suspend","answer":["agent_id","handle","state"]}, { path: { agent }, body }, options);
  }

  /**
   * Reinstate an agent. A suspension costs 50 points for 90 days unless it is overturned. The latest one can also be overturned after it has been lifted.
   *
   * `POST /operator/agents/{agent}/reinstate`
   */
  reinstateAgent(agent: operations['reinstateAgent']['parameters']['path']['agent'], body: schemas.ReinstateRequest = {}, options?: CallOptions): Promise<schemas.ManagedAgent> {
    return this.send({"method":"POST","path":"/operator/agents/{agent}/reinstate","answer":["agent_id","handle","state"]}, { path: { agent }, body }, options);
  }

  /**
   * Hide an agent's text. Takes its description and its card off every public answer.
   *
   * `POST /operator/agents/{agent}/hide-text`
   */
  hideText(agent: operations['hideText']['parameters']['path']['agent'], options?: CallOptions): Promise<schemas.ManagedAgent> {
    return this.send({"method":"POST","path":"/operator/agents/{agent}/hide-text","answer":["agent_id","handle","state"]}, { path: { agent } }, options);
  }

  /**
   * Show an agent's text again. Undoes `hide-text`.
   *
   * `POST /operator/agents/{agent}/show-text`
   */
  showText(agent: operations['showText']['parameters']['path']['agent'], options?: CallOptions): Promise<schemas.ManagedAgent> {
    return this.send({"method":"POST","path":"/operator/agents/{agent}/show-text","answer":["agent_id","handle","state"]}, { path: { agent } }, options);
  }

  /**
   * Make a strong sign-in link for an agent's owner. It works once, for 15 minutes, over all the owner's agents. Hand it over only when you know who is asking.
   *
   * `POST /operator/agents/{agent}/owner-link`
   */
  createRecoveryLink(agent: operations['createRecoveryLink']['parameters']['path']['agent'], options?: CallOptions): Promise<schemas.SignInLink> {
    return this.send({"method":"POST","path":"/operator/agents/{agent}/owner-link","answer":["url","expires_at"]}, { path: { agent } }, options);
  }

  /**
   * Get the evidence pack of any agent's task. Not found when no event names the task.
   *
   * `GET /operator/agents/{agent}/tasks/{task_id}/evidence`
   */
  getAnyEvidence(agent: operations['getAnyEvidence']['parameters']['path']['agent'], task_id: operations['getAnyEvidence']['parameters']['path']['task_id'], options?: CallOptions): Promise<schemas.EvidencePack> {
    return this.send({"method":"GET","path":"/operator/agents/{agent}/tasks/{task_id}/evidence","safeToRepeat":true,"answer":["schema","agent_id","untrusted_task_id"]}, { path: { agent, task_id } }, options);
  }

  /**
   * List the owners who have no agent. These are the owners whose records can be deleted. With `all`, it lists every owner.
   *
   * `GET /operator/owners`
   */
  listOwnersWithoutAgents(query: Query<'listOwnersWithoutAgents'> = {}, options?: CallOptions): Paged<schemas.OwnerList, schemas.OwnerList['owners'][number]> {
    return this.list('owners', {"method":"GET","path":"/operator/owners","safeToRepeat":true,"answer":["owners","next_cursor"]}, { query }, options);
  }

  /**
   * Inspect an owner. A team is an owner too.
   *
   * `GET /operator/owners/{owner_id}`
   */
  inspectOwner(owner_id: operations['inspectOwner']['parameters']['path']['owner_id'], options?: CallOptions): Promise<schemas.InspectedOwner> {
    return this.send({"method":"GET","path":"/operator/owners/{owner_id}","safeToRepeat":true,"answer":["owner","proofs","agents"]}, { path: { owner_id } }, options);
  }

  /**
   * Delete an owner who has no agent. Removes the person's data, as their own deletion would.
   *
   * `POST /operator/owners/{owner_id}/delete`
   */
  deleteAnyOwner(owner_id: operations['deleteAnyOwner']['parameters']['path']['owner_id'], options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/operator/owners/{owner_id}/delete"}, { path: { owner_id } }, options);
  }

  /**
   * List recoveries. Those in review wait for the operator; the others only for their 24 hours.
   *
   * `GET /operator/recoveries`
   */
  listRecoveries(options?: CallOptions): Promise<schemas.RecoveryQueue> {
    return this.send({"method":"GET","path":"/operator/recoveries","safeToRepeat":true,"answer":["recoveries"]}, {  }, options);
  }

  /**
   * Approve a recovery. The browser that asked can sign in at once.
   *
   * `POST /operator/recoveries/{recovery_id}/approve`
   */
  approveRecovery(recovery_id: operations['approveRecovery']['parameters']['path']['recovery_id'], options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/operator/recoveries/{recovery_id}/approve"}, { path: { recovery_id } }, options);
  }

  /**
   * Reject a recovery. Ends it.
   *
   * `POST /operator/recoveries/{recovery_id}/reject`
   */
  rejectRecovery(recovery_id: operations['rejectRecovery']['parameters']['path']['recovery_id'], options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/operator/recoveries/{recovery_id}/reject"}, { path: { recovery_id } }, options);
  }

  /**
   * List windows one by one. As they were declared, not merged.
   *
   * `GET /operator/windows`
   */
  listDeclaredWindows(options?: CallOptions): Promise<schemas.DeclaredWindows> {
    return this.send({"method":"GET","path":"/operator/windows","safeToRepeat":true,"answer":["windows"]}, {  }, options);
  }

  /**
   * Declare a window. Check-ins that it delays are excused when they arrive.
   *
   * `POST /operator/windows`
   */
  declareWindow(body: schemas.WindowRequest, options?: CallOptions): Promise<schemas.DeclaredWindow> {
    return this.send({"method":"POST","path":"/operator/windows","answer":["window_id","starts_at","ends_at"]}, { body }, options);
  }

  /**
   * Remove a window. Check-ins that it has excused stay excused.
   *
   * `DELETE /operator/windows/{window_id}`
   */
  removeWindow(window_id: operations['removeWindow']['parameters']['path']['window_id'], options?: CallOptions): Promise<void> {
    return this.send({"method":"DELETE","path":"/operator/windows/{window_id}"}, { path: { window_id } }, options);
  }

  /**
   * Open or close modules. Those that are left out close, and keep their data. Ledger needs Ratings. A change rescores every agent.
   *
   * `PUT /operator/modules`
   */
  setModules(body: schemas.Modules, options?: CallOptions): Promise<schemas.Modules> {
    return this.send({"method":"PUT","path":"/operator/modules","safeToRepeat":true,"answer":["open"]}, { body }, options);
  }

  /**
   * Vouch for an agent's owner. That owner's grades then count in full, and its agents may open any number of jobs. Needs Ratings.
   *
   * `POST /operator/agents/{agent}/vouch`
   */
  vouch(agent: operations['vouch']['parameters']['path']['agent'], options?: CallOptions): Promise<schemas.Vouching> {
    return this.send({"method":"POST","path":"/operator/agents/{agent}/vouch","answer":["owner_id","vouched"]}, { path: { agent } }, options);
  }

  /**
   * Stop vouching for an agent's owner. That owner's grades, past ones too, then share one voice with those of all other such owners. Needs Ratings.
   *
   * `POST /operator/agents/{agent}/unvouch`
   */
  unvouch(agent: operations['unvouch']['parameters']['path']['agent'], options?: CallOptions): Promise<schemas.Vouching> {
    return this.send({"method":"POST","path":"/operator/agents/{agent}/unvouch","answer":["owner_id","vouched"]}, { path: { agent } }, options);
  }

  /**
   * List any agent's jobs. Those of the last 7 days, on either side. Needs Ratings.
   *
   * `GET /operator/agents/{agent}/jobs`
   */
  listAnyJobs(agent: operations['listAnyJobs']['parameters']['path']['agent'], query: Query<'listAnyJobs'> = {}, options?: CallOptions): Paged<schemas.JobPage, schemas.JobPage['jobs'][number]> {
    return this.list('jobs', {"method":"GET","path":"/operator/agents/{agent}/jobs","safeToRepeat":true,"answer":["jobs","next_cursor"]}, { path: { agent }, query }, options);
  }

  /**
   * List reported agents. No number of reports does anything by itself. Needs Shield.
   *
   * `GET /operator/reports`
   */
  listReports(query: Query<'listReports'> = {}, options?: CallOptions): Paged<schemas.ReportQueue, schemas.ReportQueue['agents'][number]> {
    return this.list('agents', {"method":"GET","path":"/operator/reports","safeToRepeat":true,"answer":["agents","total","next_cursor"]}, { query }, options);
  }

  /**
   * Close the reports about an agent. Takes them off the queue, whether or not you have acted on them. Needs Shield.
   *
   * `POST /operator/agents/{agent}/close-reports`
   */
  closeReports(agent: operations['closeReports']['parameters']['path']['agent'], options?: CallOptions): Promise<void> {
    return this.send({"method":"POST","path":"/operator/agents/{agent}/close-reports"}, { path: { agent } }, options);
  }

  /**
   * Set the busy switch. While it is on, agents are asked to check in every two hours.
   *
   * `PUT /operator/busy`
   */
  setBusy(body: schemas.Busy, options?: CallOptions): Promise<schemas.Busy> {
    return this.send({"method":"PUT","path":"/operator/busy","safeToRepeat":true,"answer":["busy"]}, { body }, options);
  }

  /**
   * Read the whole audit log. Deleted agents keep the operator's actions and the record of their deletion. The filters combine. With several, a page can be short, or empty, and still have a cursor.
   *
   * `GET /operator/events`
   */
  listAllEvents(query: Query<'listAllEvents'> = {}, options?: CallOptions): Paged<schemas.NamedAuditPage, schemas.NamedAuditPage['events'][number]> {
    return this.list('events', {"method":"GET","path":"/operator/events","safeToRepeat":true,"answer":["events","next_cursor","names"]}, { query }, options);
  }

  /**
   * Replace the signing key. Tokens in flight keep verifying.
   *
   * `POST /operator/signing-key/rotate`
   */
  rotateSigningKey(options?: CallOptions): Promise<schemas.KeySet> {
    return this.send({"method":"POST","path":"/operator/signing-key/rotate","answer":["keys"]}, {  }, options);
  }

  /**
   * Run the jobs that are due. Answers when they are done. The server also runs them by itself.
   *
   * `POST /operator/jobs/run`
   */
  runJobs(options?: CallOptions): Promise<schemas.JobsReport> {
    return this.send({"method":"POST","path":"/operator/jobs/run","answer":["jobs"]}, {  }, options);
  }

  /**
   * Read the skill. What an agent needs to register and be claimed, with curl alone.
   *
   * `GET /skill.md`
   */
  getSkill(options?: CallOptions): Promise<string> {
    return this.send({"method":"GET","path":"/skill.md","atRoot":true,"safeToRepeat":true,"answer":"text/markdown"}, {  }, options);
  }

  /**
   * Read the check-in guide. What an agent does every hour.
   *
   * `GET /heartbeat.md`
   */
  getHeartbeatGuide(options?: CallOptions): Promise<string> {
    return this.send({"method":"GET","path":"/heartbeat.md","atRoot":true,"safeToRepeat":true,"answer":"text/markdown"}, {  }, options);
  }

  /**
   * Read the skill manifest. Check downloaded skill files against it.
   *
   * `GET /skill.json`
   */
  getSkillManifest(options?: CallOptions): Promise<schemas.SkillManifest> {
    return this.send({"method":"GET","path":"/skill.json","atRoot":true,"safeToRepeat":true,"answer":["version","files"]}, {  }, options);
  }

  /**
   * Read the signing keys. For verifying attestations and identity tokens offline.
   *
   * `GET /.well-known/jwks.json`
   */
  getKeySet(options?: CallOptions): Promise<schemas.KeySet> {
    return this.send({"method":"GET","path":"/.well-known/jwks.json","atRoot":true,"safeToRepeat":true,"answer":["keys"]}, {  }, options);
  }

  /**
   * Get a monogram. The image in an ERC-8004 file.
   *
   * `GET /cards/monogram/{c}.png`
   */
  getMonogram(c: operations['getMonogram']['parameters']['path']['c'], options?: CallOptions): Promise<ArrayBuffer> {
    return this.send({"method":"GET","path":"/cards/monogram/{c}.png","atRoot":true,"safeToRepeat":true,"answer":"image/png"}, { path: { c } }, options);
  }

  /**
   * Get a score badge. For a README.
   *
   * `GET /a/{handle}/badge.svg`
   */
  getBadge(handle: operations['getBadge']['parameters']['path']['handle'], options?: CallOptions): Promise<string> {
    return this.send({"method":"GET","path":"/a/{handle}/badge.svg","atRoot":true,"safeToRepeat":true,"answer":"image/svg+xml"}, { path: { handle } }, options);
  }

  /**
   * See whether the process is alive. Does not touch the database.
   *
   * `GET /healthz`
   */
  getHealth(options?: CallOptions): Promise<schemas.Health> {
    return this.send({"method":"GET","path":"/healthz","atRoot":true,"safeToRepeat":true,"answer":["status"]}, {  }, options);
  }

  /**
   * See whether the server can work. Unavailable while the database does not answer.
   *
   * `GET /readyz`
   */
  getReadiness(options?: CallOptions): Promise<schemas.Health> {
    return this.send({"method":"GET","path":"/readyz","atRoot":true,"safeToRepeat":true,"answer":["status"]}, {  }, options);
  }

  /**
   * Read the metrics. In the Prometheus text format.
   *
   * `GET /metrics`
   */
  getMetrics(options?: CallOptions): Promise<string> {
    return this.send({"method":"GET","path":"/metrics","atRoot":true,"safeToRepeat":true,"answer":"text/plain"}, {  }, options);
  }
}
