import { VraiError } from '@vrai/sdk';
import { afterAll } from 'vitest';
import { openVrai, secretOf } from '../../support/index.ts';

/** One server for a whole file. Its tests may move the clock, as long as they count from where they find it. */
export async function sharedVrai(options = {}) {
  const vrai = await openVrai(options);
  afterAll(() => vrai.close());
  return vrai;
}

let authors = 0;
export const newAuthor = () => `Author_${++authors}`;

export const inSeconds = (vrai, seconds) =>
  new Date((vrai.clock.now() + seconds) * 1000).toISOString().replace('.000', '');

/** A claim as a check-in or `getMe` hands it out, in the shape that the helpers here take. */
export const linkOf = (claim) => ({ claim, secret: secretOf(claim.url) });

export const lookUp = (vrai, { secret }) => vrai.anyone.lookupClaim({ secret });

export const submit = (vrai, { secret }, post, author) =>
  vrai.anyone.verifyClaim({ secret, post_url: post.url, x_handle: author });

/** Posts the claim's text without submitting it. */
export async function postFor(vrai, link, author) {
  return vrai.x.post({ author, text: (await lookUp(vrai, link)).post_text });
}

/** Uses up tries with a post that lacks the code, and gives the last answer. */
export async function miss(vrai, link, times = 1) {
  const post = vrai.x.post({ author: 'passer_by', text: 'Good morning.' });
  for (let done = 1; done < times; done++) await submit(vrai, link, post, 'passer_by');
  return submit(vrai, link, post, 'passer_by');
}

/** Submits a good post while X is down. */
export async function claimInSilence(vrai, link, author = newAuthor()) {
  vrai.x.fail(503);
  return vrai.claim(link, author).finally(() => vrai.x.fail(null));
}

export async function queued(vrai, { claim }, state = 'in_review') {
  for await (const entry of vrai.operator.listClaims({ state })) {
    if (entry.code === claim.code) return entry;
  }
}

/** How a call ended, in one word: the error's code, the answer's state, or "ok". */
export const endOf = (call) =>
  call.then(
    (answer) => answer?.state ?? 'ok',
    (error) => (error instanceof VraiError ? error.code : Promise.reject(error)),
  );

export const endsOf = async (calls) => (await Promise.all(calls.map(endOf))).sort();

/** The handles of all the agents that share this agent's owner. */
export async function stablemates(vrai, agent) {
  const { agents } = await (await vrai.strongOwnerOf(agent)).getOwner();
  return agents.map(({ handle }) => handle);
}

export const keyWorks = async (vrai, apiKey) => (await endOf(vrai.client({ apiKey }).getMe())) !== 'invalid_key';

/** Runs `work` while a table is missing, so that a transaction fails when it gets that far. */
export async function withoutTable(vrai, table, work) {
  const rename = (from, to) =>
    vrai.context.store.write(({ prisma }) => prisma.$executeRawUnsafe(`ALTER TABLE "${from}" RENAME TO "${to}"`));
  await rename(table, 'Missing');
  return work().finally(() => rename('Missing', table));
}
