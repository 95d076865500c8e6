import { randomUUID } from 'node:crypto';
import { SKILL_VERSION, Vrai } from '@vrai/sdk';

/** A slow machine must not fail a test that queues hundreds of calls. */
const PATIENCE_MS = 200_000;

export const secretOf = (link) => new URL(link).hash.slice(1);

export function checkInBody(overrides = {}) {
  return {
    skill_version: SKILL_VERSION,
    sent_at: new Date().toISOString(),
    idempotency_key: randomUUID(),
    ...overrides,
  };
}

/** The usual steps of agents, owners and the operator, through the SDK. */
export function actorsOf({ url, operatorToken, x, fetch = undefined }) {
  let count = 0;
  /** A new client keeps its own cookies, so it also stands for one browser. */
  const client = (options = {}) => new Vrai({ baseUrl: url, maxRetries: 0, timeoutMs: PATIENCE_MS, fetch, ...options });
  const anyone = client();
  const operator = client({ operatorToken });

  async function register(handle = `scout-${++count}`, fields = {}) {
    const { agent_id: id, api_key: key, claim } = await anyone.register({ handle, ...fields });
    return { ...agentWith({ id, handle, key }), claim, secret: secretOf(claim.url) };
  }

  function agentWith({ id, handle, key }) {
    const api = client({ apiKey: key });
    return { id, handle, key, api, checkIn: (overrides = {}) => api.checkIn(checkInBody(overrides)) };
  }

  async function team(name = `team-${++count}`, fields = {}) {
    const { owner_id: ownerId } = await operator.createTeam({ name, ...fields });
    return {
      name,
      ownerId,
      /** By the operator's link, so only on a server with no provider. */
      member: async () => signIn(await operator.createTeamLink(name)),
      async token(...scopes) {
        const { token, token_id: id } = await operator.createTeamToken(name, { scopes });
        return { id, token, api: client({ token }) };
      },
      async enroll(handle = `scout-${++count}`, details = {}) {
        const { agent_id: id, api_key: key } = await operator.enroll(name, { handle, ...details });
        return agentWith({ id, handle, key });
      },
    };
  }

  /** Posts the claim's text on the stand-in for X, and submits the post. */
  async function claim({ secret }, author = `owner_${++count}`, post = {}) {
    const { post_text: text } = await anyone.lookupClaim({ secret });
    const { id, url: postUrl } = x.post({ author, text, ...post });
    return { postId: id, ...(await anyone.verifyClaim({ secret, post_url: postUrl, x_handle: author })) };
  }

  async function claimed(handle = undefined, author = `owner_${++count}`, fields = {}) {
    const agent = await register(handle, fields);
    const { state, postId } = await claim(agent, author);
    if (state !== 'completed') throw new Error(`The claim of ${agent.handle} is ${state}.`);
    return { ...agent, author, postId };
  }

  async function signIn({ url: link }) {
    const browser = client();
    await browser.signInWithLink({ secret: secretOf(link) });
    return browser;
  }

  return {
    client,
    anyone,
    operator,
    register,
    claim,
    claimed,
    team,
    /** Signed in by the agent's link: that agent only, not strong. */
    ownerOf: async (agent) => signIn(await agent.api.createOwnerLink()),
    /** Signed in by the operator's link: all the owner's agents, strong. */
    strongOwnerOf: async (agent) => signIn(await operator.createRecoveryLink(agent.id)),
    async stepUp(browser, author) {
      const { post_text: text } = await browser.startStepUp();
      return browser.verifyStepUp({ post_url: x.post({ author, text }).url, x_handle: author });
    },
  };
}
