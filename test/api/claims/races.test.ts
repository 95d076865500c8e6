import { HOUR_S, MINUTE_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { codeOf } from '../../support/index.ts';
import { endOf, endsOf, linkOf, lookUp, miss, newAuthor, postFor, sharedVrai, stablemates, submit } from './support.ts';

const vrai = await sharedVrai();

/** Keeps every submission waiting for X until all have passed the first checks and `meanwhile` has run. */
async function race(submissions, meanwhile = undefined) {
  const hold = vrai.x.hold();
  const ends = endsOf(submissions.map(({ link, post, author }) => submit(vrai, link, post, author)));
  await hold.arrived(submissions.length);
  await meanwhile?.();
  hold.release();
  return ends;
}

const good = async (link, author = newAuthor()) => ({ link, author, post: await postFor(vrai, link, author) });

async function twoClaimsOfOneAgent(handle = undefined) {
  const agent = await vrai.register(handle);
  vrai.clock.advance(48 * HOUR_S - 15 * MINUTE_S);
  return [agent, linkOf((await agent.checkIn()).claim)];
}

test('of a fifth and a sixth claim at once, one completes', async () => {
  const first = await vrai.claimed();
  for (let count = 1; count < 4; count++) await vrai.claimed(undefined, first.author);
  const rivals = [await good(await vrai.register(), first.author), await good(await vrai.register(), first.author)];
  expect(await race(rivals)).toEqual(['completed', 'owner_limit_reached']);
  expect(await stablemates(vrai, first)).toHaveLength(5);
});

test("an account's first two claims at once make one owner", async () => {
  const [agents, author] = [[await vrai.register(), await vrai.register()], newAuthor()];
  expect(await race([await good(agents[0], author), await good(agents[1], author)])).toEqual([
    'completed',
    'completed',
  ]);
  expect(await stablemates(vrai, agents[0])).toHaveLength(2);
});

test('of a 10th and an 11th try at once, one ends the claim and the other finds it ended', async () => {
  const link = await vrai.register();
  await miss(vrai, link, 9);
  const bad = { link, author: 'other', post: vrai.x.post({ author: 'other', text: 'Hello' }) };
  expect(await race([bad, bad])).toEqual(['link_expired', 'rejected']);
});

test('tries at once are each counted', async () => {
  const link = await vrai.register();
  await race(Array(4).fill({ link, author: 'other', post: vrai.x.post({ author: 'other', text: 'Hello' }) }));
  expect((await lookUp(vrai, link)).attempts_left).toBe(6);
});

test("of an agent's two claims completing at once, one gives it an owner", async () => {
  const [agent, next] = await twoClaimsOfOneAgent();
  const rivals = [await good(agent), await good(next)];
  expect(await race(rivals)).toEqual(['completed', 'link_expired']);
  const where = { xHandle: { in: rivals.map(({ author }) => author) } };
  const owners = await vrai.context.store.read.prisma.owner.findMany({ where });
  expect(owners.map(({ xHandle }) => xHandle)).toEqual([(await vrai.anyone.getAgent(agent.id)).owner_x]);
});

test("of an agent's two claims going to review at once, one does", async () => {
  const [agent, next] = await twoClaimsOfOneAgent('system-racer');
  expect(await race([await good(agent), await good(next)])).toEqual(['claim_in_review', 'in_review']);
});

test('one post sent for two agents at once serves one', async () => {
  const [links, author] = [[await vrai.register(), await vrai.register()], newAuthor()];
  const texts = await Promise.all(links.map(async (link) => (await lookUp(vrai, link)).post_text));
  const post = vrai.x.post({ author, text: texts.join(' ') });
  expect(await race(links.map((link) => ({ link, post, author })))).toEqual(['completed', 'open']);
});

test('a sweep during the call to X leaves neither an agent nor an owner', async () => {
  const agent = await vrai.register();
  vrai.clock.advance(7 * 24 * HOUR_S - 1);
  const submission = await good(linkOf((await agent.checkIn()).claim));
  const sweep = () => {
    vrai.clock.advance(1);
    return vrai.operator.runJobs();
  };
  expect(await race([submission], sweep)).toEqual(['link_expired']);
  expect(await codeOf(vrai.anyone.getAgent(agent.id))).toBe('not_found');
  expect(await vrai.context.store.read.prisma.owner.count({ where: { xHandle: submission.author } })).toBe(0);
});

test.each([
  ['expires', 'link_expired', () => vrai.clock.advance(48 * HOUR_S)],
  ['is rejected', 'link_expired', (agent) => vrai.operator.rejectClaim(agent.claim.code)],
  ['has its agent suspended', 'agent_suspended', (agent) => vrai.operator.suspendAgent(agent.id, { reason: 'spam' })],
])('a claim that %s during the call to X does not complete', async (_, code, meanwhile) => {
  const agent = await vrai.register();
  expect(await race([await good(agent)], () => meanwhile(agent))).toEqual([code]);
  expect((await agent.api.getMe()).claimed).toBe(false);
});

test('of an approval and a rejection at once, one decides', async () => {
  const agent = await vrai.register();
  const { code } = agent.claim;
  const decisions = [vrai.operator.approveClaim(code, { owner_name: 'Ada' }), vrai.operator.rejectClaim(code)];
  const ends = await Promise.all(decisions.map(endOf));
  const { claimed } = await agent.api.getMe();
  expect(ends).toEqual(claimed ? ['completed', 'link_expired'] : ['link_expired', 'rejected']);
});

test('requests that find a successor due at once all get the same one', async () => {
  const agent = await vrai.register();
  vrai.clock.advance(48 * HOUR_S);
  const answers = await Promise.all([agent.api.getMe(), agent.checkIn(), agent.api.getMe(), agent.api.getMe()]);
  expect(new Set(answers.map(({ claim }) => claim.url)).size).toBe(1);
});
