import { join } from 'node:path';
import { ROOT } from '../support/process.ts';

export const RELEASED_DATA = join(ROOT, 'test/fixtures/released-data');
export const RELEASED_CONTRACTS = join(ROOT, 'test/fixtures/released-contracts');
export const RELEASED_ENV = { VRAI_SECRET: 'the-secret-of-the-recorded-test-data' };

/** What a user would see of the recorded data, given the key and the links that they `held`. */
export async function answersOf(vrai, { key, checkIn, claimSecret, ownerLink }) {
  const agent = vrai.client({ apiKey: key });
  const { anyone } = vrai;
  const answers = {
    me: await agent.getMe(),
    replay: await agent.checkIn(checkIn),
    events: await agent.listMyEvents(),
    evidence: await agent.getEvidence('first'),
    profile: await anyone.getAgent('tide-reader'),
    score: await anyone.getScore('tide-reader'),
    directory: await anyone.listAgents(),
    cards: await anyone.searchCards({ q: 'tide', proof: 'wallet', online: true }),
    revisions: await anyone.listCardRevisions('tide-reader'),
    claim: await anyone.lookupClaim({ secret: claimSecret }),
    windows: await anyone.listWindows(),
    keys: await anyone.getKeySet(),
    ratings: (await anyone.getService()).modules.length > 0 ? await anyone.getRatings('tide-reader') : undefined,
  };
  const owner = vrai.client();
  await owner.signInWithLink({ secret: ownerLink.split('#')[1] });
  return JSON.parse(JSON.stringify({ ...answers, owner: await owner.getOwner() }).replaceAll(vrai.url, 'ORIGIN'));
}
