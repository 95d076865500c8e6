import type { ActorRole, AuditEntry, EventData, EventReason, EventType, ProofType, VraiEvent } from '@vrai/sdk';
import { dateTime } from './format.ts';

/** `agent` is the handle of the event's agent, or else its id. */
type Particulars = EventData & { agent: string };

const PROOFS: Record<ProofType, string> = {
  github: 'The GitHub proof',
  wallet: 'The wallet proof',
  domain: 'The domain proof',
  erc8004: 'The ERC-8004 token',
};

const proofOf = ({ proof, agent }: Particulars): string =>
  `${proof ? PROOFS[proof] : 'A proof'}${proof === 'erc8004' ? ` of ${agent}` : ''}`;

const span = ({ starts_at: start, ends_at: end }: Particulars): string =>
  start && end ? ` from ${dateTime(start)} to ${dateTime(end)}` : '';

const SENTENCES: Record<EventType, (event: Particulars) => string> = {
  'agent.registered': ({ agent }) => `${agent} registered`,
  'agent.enrolled': ({ agent, team }) => `${agent} was enrolled in the team ${team}`,
  'agent.updated': ({ agent }) => `${agent} changed its profile`,
  'agent.moved': ({ agent, team }) => `${agent} was moved to the team ${team}`,
  'agent.paused': ({ agent, until }) => `${agent} was paused${until ? ` until ${dateTime(until)}` : ''}`,
  'agent.resumed': ({ agent }) => `The pause of ${agent} was ended`,
  'agent.released': ({ agent }) => `${agent} was released`,
  'agent.deleted': ({ agent }) => `${agent} was deleted`,
  'agent.suspended': ({ agent }) => `${agent} was suspended`,
  'agent.reinstated': ({ agent }) => `${agent} was reinstated`,
  'agent.text_hidden': ({ agent }) => `The description and card of ${agent} were hidden`,
  'agent.text_shown': ({ agent }) => `The description and card of ${agent} were shown again`,
  'agent.reports_closed': ({ agent, reports }) => `The reports about ${agent} were closed (${reports})`,
  'claim.issued': ({ agent }) => `${agent} got a claim link`,
  'claim.turned_down': ({ agent }) => `A post to claim ${agent} was turned down`,
  'claim.in_review': ({ agent }) => `The claim of ${agent} went to review`,
  'claim.completed': ({ agent }) => `${agent} was claimed`,
  'claim.rejected': ({ agent }) => `The claim of ${agent} was rejected`,
  'key.rotated': ({ agent }) => `${agent} rotated its key`,
  'key.reissued': ({ agent }) => `${agent} got another key, after an answer was lost`,
  'key.revoked': ({ agent }) => `The keys of ${agent} were revoked`,
  'key.replaced': ({ agent }) => `The key of ${agent} was replaced`,
  'card.published': ({ agent, revision }) => `Revision ${revision} of the card of ${agent} was published`,
  'card.deleted': ({ agent }) => `The card of ${agent} was deleted`,
  'proof.added': (event) => `${proofOf(event)} was added`,
  'proof.removed': (event) => `${proofOf(event)} was removed`,
  'owner.link_created': () => 'A sign-in link was made',
  'owner.signed_in': () => 'The owner signed in',
  'owner.stepped_up': () => 'The owner gave a strong proof with a post on X',
  'owner.vouched': () => 'The owner was vouched for',
  'owner.unvouched': () => 'The owner is no longer vouched for',
  'owner.renamed': () => 'The owner’s name on X changed',
  'owner.agent_released': ({ handle, team }) =>
    team ? `${handle} left for the team ${team}` : `The owner’s agent ${handle} was released`,
  'owner.agent_deleted': ({ handle }) => `The owner’s agent ${handle} was deleted`,
  'owner.deleted': () => 'The owner’s record was deleted',
  'webhook.set': () => 'The webhook was set',
  'webhook.removed': () => 'The webhook was removed',
  'destination.added': () => 'A destination for alerts was added',
  'destination.confirmed': () => 'An email address for alerts was confirmed',
  'destination.updated': () => 'A destination for alerts was changed',
  'destination.removed': () => 'A destination for alerts was removed',
  'recovery.started': () => 'Someone started a recovery',
  'recovery.approved': () => 'A recovery was approved',
  'recovery.cancelled': () => 'A recovery was cancelled',
  'recovery.completed': () => 'A recovery was completed',
  'team.created': ({ team }) => `The team ${team} was created`,
  'team.updated': ({ team }) => `The settings of the team ${team} were changed`,
  'team.deleted': ({ team }) => `The team ${team} was deleted`,
  'team.members_changed': ({ team }) => `The members of the team ${team} were changed`,
  'person.signed_in': () => 'A person signed in with their company',
  'person.removed': () => 'A person was removed',
  'token.created': () => 'A token was made',
  'token.revoked': () => 'A token was revoked',
  'service.window_declared': (event) => `A window was declared${span(event)}`,
  'service.window_removed': (event) => `The window${span(event)} was removed`,
  'service.modules_set': ({ modules }) =>
    modules?.length ? `The open modules were set to ${modules.join(', ')}` : 'All modules were closed',
  'service.busy_set': ({ busy }) => `The busy switch was turned ${busy ? 'on' : 'off'}`,
  'service.signing_key_rotated': () => 'The signing key was replaced',
  'service.jobs_run': () => 'The jobs that were due were run',
};

/** Each ends the sentence of an event that has this reason. */
const REASONS: Record<EventReason, string> = {
  post_reused: 'because it had been used before',
  post_too_old: 'because it was older than the code',
  post_not_found: 'because X did not show it',
  author_mismatch: 'because another account made it',
  code_not_found: 'because it did not hold the code',
  x_silent: 'because X did not show the post',
  embed_mismatch: 'because X showed another author or post',
  post_cut_short: 'because X showed only the start of the post',
  sentence_missing: 'because the post lacks the claim sentence',
  handle_flagged: 'because its handle needs a look',
  owner_unconfirmed: 'without a match to the owner’s earlier posts',
  approval_requested: 'because its owner asked for approval',
  abuse: 'for abuse',
  impersonation: 'for impersonation',
  spam: 'for spam',
  other: 'for an unlisted reason',
  overturned: 'and its suspension overturned',
  override: 'for an existing owner, on an X handle that was not checked',
  idle: 'because it was unclaimed and idle',
  never_claimed: 'because nobody claimed it in time',
  no_longer_holds: 'because it no longer holds',
  maintenance: 'by its card, for maintenance',
  link: 'with a link',
  github: 'with GitHub',
  wallet: 'with a wallet',
  recovery: 'through a recovery',
};

export function sentenceOf({ type, reasonCode, data }: VraiEvent, agent?: string | null): string {
  const sentence = SENTENCES[type]({ ...data, agent: agent ?? data.handle ?? 'an agent' });
  return reasonCode ? `${sentence} ${REASONS[reasonCode]}.` : `${sentence}.`;
}

const ROLES: Partial<Record<ActorRole, string>> = { operator: 'the operator', owner: 'the owner', agent: 'the agent' };

/** Their sentences say who acted, as far as a role can. */
const SELF_EXPLAINED: EventType[] = [
  'agent.registered',
  'agent.updated',
  'claim.issued',
  'key.rotated',
  'key.reissued',
  'owner.signed_in',
  'owner.stepped_up',
  'recovery.started',
];

/** An agent's own event can claim any actor, so only Vrai's are believed. */
export function actorIdOf(entry: AuditEntry): string | undefined {
  return entry.source === 'vrai' ? entry.event.correlation.actorId : undefined;
}

/** Who acted: a person or token by the `name` that the reader may know, or else a role. */
export function actorOf(entry: AuditEntry, name?: string): string | undefined {
  if (entry.source !== 'vrai') return undefined;
  // A token's label could pass for a person's address.
  if (name) return actorIdOf(entry)?.startsWith('tok_') ? `the token “${name}”` : name;
  return SELF_EXPLAINED.includes(entry.event.type) ? undefined : ROLES[entry.event.correlation.actor];
}
