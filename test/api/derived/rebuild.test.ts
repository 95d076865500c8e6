import { expect, onTestFinished, test, vi } from 'vitest';
import { rebuildIfDue, startRebuild } from '../../../server/src/features/derived/rebuild.ts';
import { readFact, writeFact } from '../../../server/src/storage/facts.ts';
import { populate } from '../../bench/population.ts';
import { startVrai } from '../../support/index.ts';
import { vraiServer } from '../../support/process.ts';
import { handlesFound } from '../cards/support.ts';
import { handledBy } from '../scores/steps.ts';
import { liveAgent } from '../trust/support.ts';

const formula = vi.hoisted(() => ({ penalty: (_inputs) => 0 }));
vi.mock('../../../sdk/src/rules/score.ts', async (original) => {
  const real = await original<{ computeScore(inputs): { value: number } }>();
  const computeScore = (inputs) => {
    const score = real.computeScore(inputs);
    return { ...score, value: score.value - formula.penalty(inputs) };
  };
  return { ...real, computeScore };
});

test('a changed formula re-ranks the agents that exist, in the directory and in search', async () => {
  const vrai = await startVrai();
  const older = await liveAgent(vrai);
  const claimedAt = (await older.api.getMe()).claimed_at;
  vrai.clock.advance(60);
  const newer = await liveAgent(vrai);
  await vrai.operator.runJobs();
  expect(await handlesFound(vrai, { min_score: 200 })).toEqual([older.handle, newer.handle]);

  // What a release with another formula finds at its first start.
  formula.penalty = (inputs) => (inputs.claimed_at === claimedAt ? 50 : 0);
  onTestFinished(() => Object.assign(formula, { penalty: () => 0 }));
  await vrai.context.store.write(async (tx) =>
    writeFact(tx, 'scoring', { ...(await readFact(tx, 'scoring')), version: '0.1/1' }),
  );
  await vrai.operator.runJobs();
  expect(await handlesFound(vrai, { min_score: 200 })).toEqual([newer.handle]);
  expect((await vrai.anyone.listAgents()).agents).toMatchObject([{ handle: newer.handle }, { score: { value: 150 } }]);
});

test('score inputs of another method are gathered again', async () => {
  const vrai = await startVrai();
  const { id } = await vrai.claimed();
  const stored = async () => (await vrai.context.store.read.prisma.agent.findUnique({ where: { id } })).scoreInputs;
  const current = await stored();
  const scoreInputs = JSON.stringify({ ...JSON.parse(current), method: '0.1', active_days: 99 });
  await vrai.context.store.write(({ prisma }) => prisma.agent.updateMany({ data: { scoreInputs } }));
  await vrai.operator.runJobs();
  expect(await stored()).toBe(current);
});

test('a rebuild that is cut short resumes where it was, and the server serves meanwhile', async () => {
  const vrai = await startVrai({ env: { VRAI_SECRET: 's'.repeat(32) } });
  await populate(vrai.environment, 700, vrai.clock.now());
  const { store } = vrai.context;
  await store.write(async (tx) => {
    await tx.prisma.agent.updateMany({ data: { ownerX: null } });
    startRebuild(tx);
  });
  let steps = 0;
  const stopping = {
    get aborted() {
      return steps++ > 0;
    },
  };
  const done = await rebuildIfDue({ ...vrai.context, stopping });
  expect(await vrai.anyone.getAgent('seeded-0')).toMatchObject({ owner_x: 'seeded_0' });
  expect(await vrai.anyone.getAgent('seeded-699')).toMatchObject({ owner_x: null });

  await vrai.restart();
  const { after } = await readFact(vrai.context.store.read, 'scoring');
  expect(await vrai.context.store.read.prisma.agent.count({ where: { id: { lte: after } } })).toBe(done);
  expect(await handledBy(vrai, 'scores')).toBe(700 - done);
});

test('vrai-server rebuild mends derived data by hand, and refuses a folder with no database', async () => {
  const vrai = await startVrai({ start: 'real' });
  const { handle } = await liveAgent(vrai);
  await vrai.operator.runJobs();
  await vrai.context.store.write(async ({ prisma }) => {
    await prisma.listing.deleteMany();
    await prisma.card.updateMany({ data: { scoreKey: null } });
  });
  expect(await vraiServer(['rebuild'], vrai.environment)).toMatchObject({ code: 0 });
  await vrai.operator.runJobs();
  expect((await vrai.anyone.listAgents()).agents).toMatchObject([{ handle }]);
  expect(await handlesFound(vrai)).toEqual([handle]);

  const elsewhere = await vraiServer(['rebuild'], { VRAI_DATA_DIR: `${vrai.environment.VRAI_DATA_DIR}-none` });
  expect(elsewhere).toMatchObject({ code: 1, stderr: expect.stringContaining('VRAI_DATA_DIR') });
});
