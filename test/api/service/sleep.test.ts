import { checkAgent, chooseAgents, DAY_S, HOUR_S, recomputeScore } from '@vrai/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { startWebhookReceiver } from '../../stand-ins/webhook-receiver.ts';
import { codeOf, startVrai } from '../../support/index.ts';
import { POSTGRES_URL } from '../../support/storage.ts';
import { at, checkInAt, downtime, recordOf, secondInstance } from '../check-ins/steps.ts';
import { recover } from '../owners/support.ts';
import { handledBy, scoreOf } from '../scores/steps.ts';
import { liveAgent } from '../trust/support.ts';

async function hourly(vrai, agent, hours) {
  for (let hour = 0; hour < hours; hour++) {
    vrai.clock.advance(HOUR_S);
    await agent.checkIn();
  }
}

async function stopFor(vrai, seconds) {
  await vrai.stop();
  vrai.clock.advance(seconds);
  await vrai.start();
}

test.each([
  ['sleeps', (vrai, seconds) => vrai.jump(seconds)],
  ['is stopped', stopFor],
])('a server that %s for 64 hours blames nobody and lets no wait run out', async (_, pause) => {
  const vrai = await startVrai({ env: { VRAI_ALLOW_INTERNAL_WEBHOOKS: 'true' } });
  const receiver = await startWebhookReceiver();
  onTestFinished(() => receiver.close());
  const agent = await vrai.claimed();
  await agent.checkIn();
  await hourly(vrai, agent, 40);
  await vrai.operator.runJobs();
  const { value } = await scoreOf(vrai, agent);
  const unclaimed = await vrai.register();
  const { browser } = await recover(vrai, agent);
  const { secret } = await (await vrai.strongOwnerOf(agent)).setWebhook({ url: receiver.url });

  await pause(vrai, 64 * HOUR_S);
  expect(await codeOf(browser.completeRecovery())).toBe('recovery_not_ready');
  await vrai.operator.runJobs();
  expect((await vrai.anyone.listWindows()).windows).toEqual([
    { starts_at: at('11-04 02:15'), ends_at: at('11-06 18:15'), causes: ['downtime'] },
  ]);
  expect(await vrai.anyone.getScore(agent.id)).toMatchObject({ online: true, score: { value } });

  await hourly(vrai, agent, 1);
  expect(await scoreOf(vrai, agent)).toMatchObject({ value: 350, computed_at: at('11-06 19:15') });
  expect(await recomputeScore(vrai.anyone, agent.id)).toMatchObject({ matches: true });
  await vrai.operator.runJobs();
  expect(await unclaimed.api.getMe()).toMatchObject({ state: 'unclaimed' });
  expect(receiver.events(secret)).toEqual([]);
});

test('an agent that does not come back after a window loses its points at the next scoring', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  await agent.checkIn();
  await hourly(vrai, agent, 15);
  await vrai.operator.runJobs();
  const before = await scoreOf(vrai, agent);
  await vrai.jump(2 * DAY_S);
  await vrai.operator.runJobs();
  expect(await scoreOf(vrai, agent)).toEqual(before);
  vrai.clock.advance(DAY_S);
  await vrai.operator.runJobs();
  expect((await scoreOf(vrai, agent)).value).toBeLessThan(before.value);
});

test('the first read after a sleep finds its window', async () => {
  const vrai = await startVrai();
  const agent = await liveAgent(vrai);
  await vrai.jump(5 * HOUR_S);
  expect(await vrai.anyone.getScore(agent.id)).toMatchObject({ online: true });
});

test("a restart of a second on the agent's minute excuses it for the hour that it then waits", async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  await agent.checkIn();
  await downtime(vrai, '11:15:00', '11:15:01');
  await checkInAt(vrai, agent, '12:15');
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [2, 2, 7200] });
});

test('a minute of service in the middle of an outage takes no excuse away', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  await agent.checkIn();
  await downtime(vrai, '10:30', '15:30');
  await downtime(vrai, '15:31', '20:30');
  await checkInAt(vrai, agent, '21:15');
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [2, 2, 11 * HOUR_S] });
});

test('after an outage, every way of asking says online until one interval has passed', async () => {
  const vrai = await startVrai();
  const agent = await liveAgent(vrai);
  const answers = async () => [
    (await vrai.anyone.getScore(agent.id)).online,
    (await vrai.anyone.getCard(agent.id)).online,
    (await vrai.operator.inspectAgent(agent.id)).online,
    (await vrai.anyone.searchCards({ online: true })).cards.length === 1,
    (await vrai.anyone.searchCards({ online: false })).cards.length === 0,
    (await chooseAgents(vrai.anyone, { online: true })).chosen.length === 1,
    (await checkAgent(vrai.anyone, agent.id, { online: true })).ok,
  ];
  await downtime(vrai, '10:30', '11:45');
  vrai.clock.set(at('12:45'));
  expect(await answers()).toEqual(Array(7).fill(true));
  vrai.clock.advance(1);
  expect(await answers()).toEqual(Array(7).fill(false));
});

test('for an hour after a long gap, no job deletes anything', async () => {
  const vrai = await startVrai();
  await vrai.register();
  vrai.clock.advance(3 * DAY_S);
  await vrai.jump(HOUR_S);
  await vrai.anyone.listWindows();
  vrai.clock.advance(HOUR_S - 1);
  expect(await handledBy(vrai, 'deletions')).toBe(0);
  vrai.clock.advance(1);
  expect(await handledBy(vrai, 'deletions')).toBe(1);
});

test.runIf(POSTGRES_URL).each([
  ['goes on serving', [], (other) => other.context.uptime.mark()],
  ['was killed just before', [{ starts_at: at('10:15:00'), ends_at: at('10:15:02'), causes: ['downtime'] }], () => {}],
])('a quick restart beside an instance that %s', async (_, windows, showLife) => {
  const vrai = await startVrai();
  const other = await secondInstance(vrai);
  await downtime(vrai, '10:15:00', '10:15:02');
  other.clock.set(at('10:15:05'));
  await showLife(other);
  vrai.clock.set(at('10:15:18'));
  await vrai.context.uptime.mark();
  expect((await vrai.anyone.listWindows()).windows).toEqual(windows);
});

test.runIf(POSTGRES_URL)('an instance that sleeps while another serves declares nothing', async () => {
  const vrai = await startVrai();
  const other = await secondInstance(vrai);
  await vrai.jump(HOUR_S);
  other.clock.advance(HOUR_S);
  await other.context.uptime.mark();
  expect((await vrai.anyone.listWindows()).windows).toEqual([]);
});
