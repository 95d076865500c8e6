import { DAY_S } from '@vrai/sdk';
import { expect, test, vi } from 'vitest';
import { readFact } from '../../../server/src/storage/facts.ts';
import { codeOf, startVrai } from '../../support/index.ts';
import { at, downtime } from '../check-ins/steps.ts';
import { handledBy, scoreOf } from '../scores/steps.ts';

const PATIENTLY = { timeout: 60_000 };
const computedAt = (vrai, agent) => expect.poll(async () => (await scoreOf(vrai, agent)).computed_at, PATIENTLY);

test('a server that was off across 00:05 computes the scores when it starts', async () => {
  const vrai = await startVrai({ scheduler: true });
  const agent = await vrai.claimed();
  await downtime(vrai, '23:50', '11-03 07:00');
  await computedAt(vrai, agent).toBe(at('11-03 07:00'));
});

test('the scheduler runs jobs as they fall due, and tries a failed one again', async () => {
  const vrai = await startVrai({ scheduler: true });
  const agent = await vrai.claimed();
  await vrai.operator.runJobs();
  const write = vi.spyOn(vrai.context.store, 'write').mockRejectedValue(new Error('ECONNRESET'));
  vrai.clock.set(at('11-03 00:05'));
  await expect.poll(() => vrai.logs.some((line) => /"job":"scores".*job failed/.test(line)), PATIENTLY).toBe(true);

  write.mockRestore();
  vrai.clock.set(at('11-03 00:06'));
  await computedAt(vrai, agent).toBe(at('11-03 00:06'));
  expect((await vrai.anyone.listWindows()).windows).toEqual([]);
});

test('an idle server keeps its last-alive mark fresh, so that a crash is not taken for a longer downtime', async () => {
  const vrai = await startVrai({ scheduler: true });
  vrai.clock.advance(5);
  await expect.poll(() => readFact(vrai.context.store.read, 'last_alive_at'), PATIENTLY).toBe(vrai.clock.now());
});

test('jobs that are run twice at once, and then again, do their work once', async () => {
  const vrai = await startVrai();
  const [abandoned] = [await vrai.register(), await vrai.claimed()];
  vrai.clock.advance(3 * DAY_S);
  await Promise.all([vrai.operator.runJobs(), vrai.operator.runJobs()]);
  expect(await codeOf(vrai.anyone.getAgent(abandoned.id))).toBe('not_found');
  const { prisma } = vrai.context.store.read;
  expect(await prisma.event.count({ where: { body: { contains: 'agent.deleted' } } })).toBe(1);
  expect((await vrai.operator.runJobs()).jobs.filter(({ handled }) => handled > 0)).toEqual([]);
});

test('a window stays public for 100 days', async () => {
  const vrai = await startVrai();
  await downtime(vrai, '11:00', '12:00');
  for (const [seconds, kept] of [
    [100 * DAY_S, 1],
    [1, 0],
  ]) {
    vrai.clock.advance(seconds);
    await vrai.operator.runJobs();
    expect((await vrai.operator.listDeclaredWindows()).windows).toHaveLength(kept);
  }
});

test('the clean-up removes what has ended and nothing that still works', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  const owner = await vrai.ownerOf(agent);
  await agent.api.createOwnerLink();
  vrai.clock.advance(DAY_S - 1);
  expect(await handledBy(vrai, 'expiries')).toBe(1);
  expect((await owner.getOwner()).agents).toHaveLength(1);
  vrai.clock.advance(1);
  expect(await handledBy(vrai, 'expiries')).toBe(1);
});

test('the clean-up works through more than one step holds', async () => {
  const vrai = await startVrai();
  const held = Array.from({ length: 450 }, (_, index) => ({ handle: `gone-${index}`, endsAt: vrai.clock.now() }));
  await vrai.context.store.write((tx) => tx.bulk.insert('HeldHandle', held));
  expect(await handledBy(vrai, 'expiries')).toBe(450);
});

test('check-ins stop looking for a recovery once the last one has lapsed', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed('tide-reader', 'ada');
  for (const browser of [vrai.client(), vrai.client()]) {
    const { post_text: text } = await browser.startRecovery({ agent: agent.id });
    await browser.verifyRecovery({ post_url: vrai.x.post({ author: 'ada', text }).url, x_handle: 'ada' });
    vrai.clock.advance(10 * DAY_S);
  }
  await vrai.operator.runJobs();
  expect((await agent.checkIn()).notices).toMatchObject([{ code: 'recovery_pending' }]);
  vrai.clock.advance(10 * DAY_S);
  await vrai.operator.runJobs();
  expect(await vrai.context.store.read.prisma.agent.findFirst()).toMatchObject({ recoveryAt: null });
});

test("Vrai's own events are kept for two years", async () => {
  const vrai = await startVrai();
  const { id } = await vrai.claimed();
  const eventsAfter = async (seconds) => {
    vrai.clock.advance(seconds);
    await vrai.operator.runJobs();
    return vrai.context.store.read.prisma.event.count({ where: { subjectId: id } });
  };
  expect([await eventsAfter(730 * DAY_S), await eventsAfter(1)]).toEqual([2, 0]);
});
