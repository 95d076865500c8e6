import { DAY_S, HOUR_S, MINUTE_S } from '@vrai/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { fromNow, runJobsAfter } from '../owners/support.ts';
import { listening, sharedVraiWithWebhooks } from './support.ts';

const vrai = sharedVraiWithWebhooks();
const GRACE_S = 600;

async function checkedIn() {
  const scene = await listening(vrai);
  await scene.agent.checkIn();
  await scene.alertsAfter();
  return scene;
}

async function beDown(seconds) {
  await vrai.stop();
  vrai.clock.advance(seconds);
  await vrai.start();
}

test('an agent is overdue one second after its deadline, once for each silence', async () => {
  const lastCheckIn = fromNow(vrai);
  const { agent, alertsAfter, typesAfter } = await checkedIn();
  expect(await typesAfter(HOUR_S + GRACE_S)).toEqual([]);
  expect(await alertsAfter(1)).toMatchObject([
    { type: 'agent.overdue', data: { details: { last_check_in_at: lastCheckIn } } },
  ]);
  await vrai.restart();
  expect(await typesAfter(DAY_S)).toEqual([]);

  await agent.checkIn();
  expect(await typesAfter()).toEqual(['agent.recovered']);
  expect(await typesAfter(HOUR_S + GRACE_S + 1)).toEqual(['agent.overdue']);
});

test('the deadline follows the interval that a busy Vrai asked for', async () => {
  await vrai.operator.setBusy({ busy: true });
  onTestFinished(() => vrai.operator.setBusy({ busy: false }));
  const { typesAfter } = await checkedIn();
  expect(await typesAfter(2 * HOUR_S + GRACE_S)).toEqual([]);
  expect(await typesAfter(1)).toEqual(['agent.overdue']);
});

test('an agent that never checked in has an alert of its own, and a suspended one is not overdue', async () => {
  const { agent, typesAfter } = await checkedIn();
  await vrai.claimed(undefined, agent.author);
  await vrai.operator.suspendAgent(agent.id, { reason: 'other' });
  expect(await typesAfter(DAY_S)).toEqual(['agent.never_checked_in', 'agent.suspended']);
});

test("Vrai's own outage raises no alarm until an interval after it", async () => {
  const [alive, dead] = [await checkedIn(), await checkedIn()];
  await runJobsAfter(vrai, 50 * MINUTE_S);
  await beDown(155 * MINUTE_S);
  expect(await dead.typesAfter()).toEqual([]);
  expect(await dead.typesAfter(HOUR_S)).toEqual([]);
  await alive.agent.checkIn();
  expect(await dead.typesAfter(1)).toEqual(['agent.overdue']);
  expect(await alive.typesAfter()).toEqual([]);
});

test('nor does a second outage that swallows the next try', async () => {
  const { typesAfter } = await checkedIn();
  for (const upMinutes of [55, 50]) {
    await runJobsAfter(vrai, upMinutes * MINUTE_S);
    await beDown(10 * MINUTE_S);
  }
  expect(await typesAfter(HOUR_S)).toEqual([]);
  expect(await typesAfter(1)).toEqual(['agent.overdue']);
});

test('an outage that was over before the check-in was due delays no alarm', async () => {
  const { typesAfter } = await checkedIn();
  await beDown(HOUR_S - 1);
  expect(await typesAfter(GRACE_S + 2)).toEqual(['agent.overdue']);
});

test('a webhook that starts listening hears of a silence that is still going on', async () => {
  const { agent, receiver, typesAfter } = await checkedIn();
  expect(await typesAfter(2 * HOUR_S)).toEqual(['agent.overdue']);
  const owner = await vrai.strongOwnerOf(agent);
  const heardAfterSetting = async () => {
    await owner.setWebhook({ url: receiver.url });
    await runJobsAfter(vrai, 0);
    return receiver.deliveries.length;
  };
  expect(await heardAfterSetting()).toBe(1);
  await owner.removeWebhook();
  expect(await heardAfterSetting()).toBe(2);
});

test('a deadline that comes forward when Vrai is no longer busy is kept', async () => {
  await vrai.operator.setBusy({ busy: true });
  const { agent, typesAfter } = await checkedIn();
  await vrai.operator.setBusy({ busy: false });
  await typesAfter(20 * MINUTE_S);
  await agent.checkIn();
  expect(await typesAfter(HOUR_S + GRACE_S)).toEqual([]);
  expect(await typesAfter(1)).toEqual(['agent.overdue']);
});

test('a first check-in starts the watch', async () => {
  const { agent, typesAfter } = await listening(vrai);
  await typesAfter();
  await agent.checkIn();
  expect(await typesAfter(HOUR_S + GRACE_S + 1)).toEqual(['agent.overdue']);
});

test('an agent that is silent when it is claimed, or reinstated, is overdue at once', async () => {
  const { agent, typesAfter } = await checkedIn();
  const newcomer = await vrai.register();
  await newcomer.checkIn();
  await vrai.operator.suspendAgent(agent.id, { reason: 'other' });
  await typesAfter(2 * HOUR_S);
  await vrai.claim(newcomer, agent.author);
  expect(await typesAfter()).toEqual(['agent.overdue']);
  await vrai.operator.reinstateAgent(agent.id, {});
  expect(await typesAfter()).toEqual(['agent.overdue']);
});

test('a window that is removed stops excusing within five minutes', async () => {
  const { typesAfter } = await checkedIn();
  const window = await vrai.operator.declareWindow({ starts_at: fromNow(vrai), ends_at: fromNow(vrai, DAY_S) });
  expect(await typesAfter(2 * HOUR_S)).toEqual([]);
  await vrai.operator.removeWindow(window.window_id);
  expect(await typesAfter(5 * MINUTE_S)).toEqual(['agent.overdue']);
});

test('a clock that was far ahead for a moment does not end the watch', async () => {
  const { agent, typesAfter } = await listening(vrai);
  for (const seconds of [30 * DAY_S, -30 * DAY_S]) {
    await vrai.jump(seconds);
    expect(await typesAfter()).toEqual([]);
  }
  await agent.checkIn();
  expect(await typesAfter(2 * HOUR_S)).toEqual(['agent.overdue']);
});

test('a return is noticed behind more overdue agents than one step holds', async () => {
  const { agent, typesAfter } = await checkedIn();
  await typesAfter(2 * HOUR_S);
  await vrai.context.store.write(async ({ bulk }) => {
    const [row] = await bulk.select('Agent', 'id', [agent.id]);
    const copy = (_, n) => ({ ...row, id: `agt_00${n}`, handle: `silent-${n}`, keyHash: null, ownerId: null });
    bulk.insert('Agent', Array.from({ length: 2500 }, copy));
  });
  await agent.checkIn();
  expect(await typesAfter()).toEqual(['agent.recovered']);
});
