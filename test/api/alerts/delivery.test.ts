import { DAY_S, HOUR_S, MINUTE_S } from '@vrai/sdk';
import { expect, test, vi } from 'vitest';
import { deliverAlerts } from '../../../server/src/features/alerts/deliver.ts';
import { softwareCard } from '../../support/cards.ts';
import { codeOf, refusal, startVrai } from '../../support/index.ts';
import { fromNow, runJobsAfter } from '../owners/support.ts';
import { handledBy } from '../scores/steps.ts';
import { listening, sharedVraiWithWebhooks } from './support.ts';

const vrai = sharedVraiWithWebhooks();
const webhookOf = async (owner) => (await owner.getOwner()).webhook;

async function failing(answer) {
  const scene = await listening(vrai);
  // So that days can pass with no alert about the agent.
  const [webhook] = (await scene.owner.listDestinations()).destinations;
  await scene.owner.updateDestination(webhook.destination_id, { kinds: ['key.rotated'] });
  scene.receiver.answerWith(answer);
  await scene.owner.testWebhook();
  await scene.alertsAfter();
  return scene;
}

test.each([500, 404, 'drop'])(
  'after %s the same alert is sent again, freshly signed, until it is taken',
  async (answer) => {
    const { owner, receiver, typesAfter } = await failing(answer);
    expect(await webhookOf(owner)).toMatchObject({ state: 'active', last_result: 'failed' });
    receiver.answerWith(204);
    expect(await typesAfter(29)).toEqual([]);
    expect(await typesAfter(1)).toEqual(['webhook.test']);

    const [first, second] = receiver.deliveries;
    expect(second).toMatchObject({ id: first.id, body: first.body, timestamp: first.timestamp + 30 });
    expect(await webhookOf(owner)).toMatchObject({ last_result: 'delivered', last_attempt_at: fromNow(vrai) });
    expect(await typesAfter(DAY_S)).toEqual([]);
  },
);

test('the gaps grow, and after about three days the alert is given up', async () => {
  const { typesAfter } = await failing(503);
  for (const gap of [30, 5 * MINUTE_S, 30 * MINUTE_S, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_S)]) {
    expect(await typesAfter(gap - 1)).toEqual([]);
    expect(await typesAfter(1)).toEqual(['webhook.test']);
  }
  expect(await typesAfter(7 * DAY_S)).toEqual([]);
});

test('alerts that were waiting, tried or not, survive a restart', async () => {
  const { agent, receiver, typesAfter } = await failing(500);
  await agent.api.rotateKey();
  await vrai.restart();
  receiver.answerWith(204);
  expect(await typesAfter(30)).toEqual(['key.rotated', 'webhook.test']);
});

test('jobs that run at the same time send each alert once', async () => {
  const { owner, receiver } = await listening(vrai);
  for (let sent = 0; sent < 12; sent++) await owner.testWebhook();
  await Promise.all([vrai.operator.runJobs(), vrai.operator.runJobs()]);
  expect(receiver.deliveries).toHaveLength(12);
  expect(new Set(receiver.deliveries.map(({ id }) => id)).size).toBe(12);
});

test("a receiver that hangs holds up nobody else's alert, not even a later one", async () => {
  const scheduled = await startVrai({ scheduler: true, env: { VRAI_ALLOW_INTERNAL_WEBHOOKS: 'true' } });
  const [stuck, other] = [await listening(scheduled), await listening(scheduled)];
  stuck.receiver.answerWith('hang');
  for (let sent = 0; sent < 12; sent++) await stuck.owner.testWebhook();
  scheduled.clock.advance(1);
  await stuck.receiver.received(1);

  await other.owner.testWebhook();
  scheduled.clock.advance(1);
  await other.receiver.received(1);
  expect(await webhookOf(stuck.owner)).toMatchObject({ last_result: null });
  expect(stuck.receiver.deliveries).toHaveLength(1);
  await stuck.receiver.close();
});

test('a run ends without the rest of a slow backlog, which the next run takes', async () => {
  const { owner, receiver } = await listening(vrai);
  receiver.answerWith('hang');
  for (let sent = 0; sent < 12; sent++) await owner.testWebhook();
  const run = handledBy(vrai, 'alerts');
  await receiver.received(1);
  vrai.clock.advance(15);
  await receiver.close();
  expect([await run, await handledBy(vrai, 'alerts')]).toEqual([1, 11]);
});

test('100 receivers that hang for the first time do not hold up the one behind them', async () => {
  const [stuck, healthy] = [await listening(vrai), await listening(vrai)];
  stuck.receiver.answerWith('hang');
  await stuck.owner.testWebhook();
  await vrai.context.store.write(async ({ prisma, bulk, newId }) => {
    const alert = await prisma.delivery.findFirstOrThrow();
    const webhook = await prisma.destination.findUniqueOrThrow({ where: { id: alert.destinationId } });
    const ids = Array.from({ length: 99 }, () => newId('own'));
    bulk.insert(
      'Owner',
      ids.map((id, index) => ({ id, xHandle: `stuck_${index}`, nameKey: id, createdAt: 0 })),
    );
    await prisma.destination.createMany({ data: ids.map((ownerId) => ({ ...webhook, id: ownerId, ownerId })) });
    await prisma.delivery.createMany({
      data: ids.map((ownerId) => ({ ...alert, id: ownerId, destinationId: ownerId, ownerId })),
    });
  });
  vrai.clock.advance(1);
  await healthy.owner.testWebhook();

  const run = handledBy(vrai, 'alerts');
  await Promise.all([healthy.receiver.received(1), stuck.receiver.received(100)]);
  expect(await vrai.context.store.read.prisma.destination.count({ where: { lastResult: 'failed' } })).toBe(0);
  await stuck.receiver.close();
  expect(await run).toBe(101);
});

test('a run that cannot write fails, and the alert waits for the next', async () => {
  const { owner, typesAfter } = await listening(vrai);
  await owner.testWebhook();
  const write = vi.spyOn(vrai.context.store, 'writeKeepingCache').mockRejectedValue(new Error('disk full'));
  await expect(deliverAlerts(vrai.context)).rejects.toThrow('disk full');
  write.mockRestore();
  expect(await typesAfter()).toEqual(['webhook.test']);
});

test("the latest 50 alerts of one type and agent wait, and push out no other type's or agent's", async () => {
  const { agent, alertsAfter } = await listening(vrai);
  const sibling = await vrai.claimed(undefined, agent.author);
  await sibling.api.publishCard(softwareCard());
  await agent.api.rotateKey().then(({ api_key: apiKey }) => (agent.api = vrai.client({ apiKey })));
  for (let patch = 1; patch <= 52; patch++) await agent.api.publishCard({ ...softwareCard(), version: `1.0.${patch}` });

  const heard = (await alertsAfter()).map(({ type, data }) => `${data.handle} ${data.details.revision ?? type}`);
  const latest = Array.from({ length: 50 }, (_, index) => `${agent.handle} ${index + 3}`);
  expect(heard.sort()).toEqual([`${sibling.handle} 1`, `${agent.handle} key.rotated`, ...latest].sort());
});

test('410 switches the webhook off until it is set again', async () => {
  const { agent, owner, receiver, typesAfter } = await failing(410);
  expect(await webhookOf(owner)).toMatchObject({ state: 'disabled', last_result: 'gone' });
  expect(await codeOf(owner.testWebhook())).toBe('not_found');
  await agent.api.rotateKey();
  expect(await typesAfter(MINUTE_S)).toEqual([]);
  await owner.setWebhook({ url: receiver.url });
  expect(await webhookOf(owner)).toMatchObject({ state: 'active', last_result: null });
});

test('a new webhook takes over what was waiting, under its own secret', async () => {
  const { owner, receiver, secret: oldSecret } = await failing(500);
  const { secret } = await owner.setWebhook({ url: `${receiver.url}/new?token=1` });
  await runJobsAfter(vrai, 30);
  const [, retry] = receiver.deliveries;
  expect([retry.path, retry.signedWith(secret), retry.signedWith(oldSecret)]).toEqual([
    '/hook/new?token=1',
    true,
    false,
  ]);
});

test('removing the webhook drops what was waiting', async () => {
  const { owner, receiver, typesAfter } = await failing(500);
  await owner.removeWebhook();
  expect(await webhookOf(owner)).toBeNull();
  await owner.setWebhook({ url: receiver.url });
  expect(await typesAfter(HOUR_S)).toEqual([]);
});

test("the address's path and the secret are not shown again, stored in the clear or logged", async () => {
  const { owner, receiver } = await failing(500);
  const { secret } = await owner.setWebhook({ url: `${receiver.url}/private-path` });
  await runJobsAfter(vrai, 30);
  const webhook = await webhookOf(owner);
  expect(webhook.untrusted_origin).toBe(new URL(receiver.url).origin);
  const kept = JSON.stringify([webhook, vrai.logs, await vrai.context.store.read.prisma.destination.findMany()]);
  for (const hidden of ['private-path', secret.replace('whsec_', '')]) expect(kept).not.toContain(hidden);
});

test('an address must be plain http or https', async () => {
  const { owner, receiver } = await listening(vrai);
  const { host } = new URL(receiver.url);
  for (const url of [`ftp://${host}/`, `http://user:password@${host}/`, 'http://[', host]) {
    expect(await refusal(owner.setWebhook({ url })), url).toMatchObject({ code: 'invalid_field', field: 'url' });
  }
});
