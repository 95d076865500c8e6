import { HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { startVrai } from '../../support/index.ts';
import { at } from '../check-ins/steps.ts';
import { scoreOf } from './steps.ts';

/** Two agents that try every hour, of which one is suspended from 15:20. */
async function twins() {
  const vrai = await startVrai();
  const [agent, twin] = [await vrai.claimed(), await vrai.claimed()];
  let nextTry = vrai.clock.now();
  async function runUntil(time) {
    for (; nextTry * 1000 <= Date.parse(at(time)); nextTry += HOUR_S) {
      vrai.clock.advance(nextTry - vrai.clock.now());
      await Promise.allSettled([agent.checkIn(), twin.checkIn()]);
    }
    vrai.clock.set(at(time));
    await vrai.operator.runJobs();
  }
  await runUntil('15:20');
  await vrai.operator.suspendAgent(agent.id, { reason: 'spam' });
  const reinstate = (overturned) => vrai.operator.reinstateAgent(agent.id, { overturned });
  const gap = async () => (await scoreOf(vrai, twin)).value - (await scoreOf(vrai, agent)).value;
  return { vrai, agent, runUntil, reinstate, gap };
}

test('an overturned suspension costs no point once the agent is back, and it is online meanwhile', async () => {
  const { runUntil, reinstate, gap } = await twins();
  await runUntil('11-03 03:20');
  expect(await reinstate(true)).toMatchObject({ online: true });
  await runUntil('11-03 04:20');
  expect(await gap()).toBeLessThanOrEqual(0);
  await runUntil('11-04 00:20');
  expect(await gap()).toBeLessThanOrEqual(0);
});

test('overturning after a plain reinstatement gives back the penalty and the credit', async () => {
  const { runUntil, reinstate, gap } = await twins();
  await runUntil('11-03 03:20');
  expect(await reinstate(false)).toMatchObject({ online: false });
  await runUntil('11-04 00:20');
  expect(await gap()).toBeGreaterThan(80);
  await reinstate(true);
  expect(await gap()).toBeLessThanOrEqual(0);
});

test('overturning twice leaves an earlier suspension standing', async () => {
  const { vrai, agent, reinstate } = await twins();
  await reinstate(false);
  await vrai.operator.suspendAgent(agent.id, { reason: 'abuse' });
  await reinstate(true);
  await reinstate(true);
  expect((await vrai.anyone.getScore(agent.id)).inputs).toMatchObject({ suspensions: 1 });
});

test('an agent that was silent before its suspension gains nothing from the overturning', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  await agent.checkIn();
  vrai.clock.advance(5 * HOUR_S);
  await vrai.operator.suspendAgent(agent.id, { reason: 'spam' });
  vrai.clock.advance(HOUR_S);
  expect(await vrai.operator.reinstateAgent(agent.id, { overturned: true })).toMatchObject({ online: false });
});
