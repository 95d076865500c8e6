import { expect, onTestFinished, test } from 'vitest';
import { startWebhookReceiver } from '../stand-ins/webhook-receiver.ts';
import { actorsOf } from '../support/actors.ts';
import { spawnServer } from '../support/process.ts';
import { freshStorage } from '../support/storage.ts';

/** The built server, with an agent whose owner has a webhook. */
async function listeningProcess() {
  const storage = await freshStorage();
  const receiver = await startWebhookReceiver();
  const env = { ...storage.env, VRAI_CLAIM_METHOD: 'operator', VRAI_ALLOW_INTERNAL_WEBHOOKS: 'true' };
  let server = await spawnServer(env);
  onTestFinished(async () => {
    await receiver.close();
    await server.stop();
    await storage.remove();
  });

  const actors = () => actorsOf({ url: server.url, operatorToken: env.VRAI_OPERATOR_TOKEN });
  const agent = await actors().register();
  await actors().operator.approveClaim(agent.claim.code, { owner_name: 'Ada' });
  const { secret } = await (await actors().strongOwnerOf(agent)).setWebhook({ url: receiver.url });
  return {
    agent,
    receiver,
    types: () => receiver.events(secret).map(({ type }) => type),
    /** The new process starts a minute later, when an attempt that was cut off is due again. */
    async killAndRestart() {
      await server.stop('SIGKILL');
      receiver.answerWith(204);
      server = await spawnServer(env, { shiftMs: 60_000 });
      await actors().operator.runJobs();
    },
    async runJobsAnHourLater() {
      await server.shiftClock(3_600_000);
      await actors().operator.runJobs();
    },
  };
}

test('an alert is delivered though the server is killed as soon as it has acknowledged the change', async () => {
  const { agent, receiver, types, killAndRestart } = await listeningProcess();
  // An attempt that slips in before the kill must not succeed.
  receiver.answerWith('hang');
  await agent.api.rotateKey();
  await killAndRestart();
  const afterRestart = receiver.deliveries.map(({ timestamp }) => timestamp > Date.now() / 1000);
  expect(types().filter((_, index) => afterRestart[index])).toEqual(['key.rotated']);
});

test('a delivery that a kill cuts off is made again under the same id, and then no more', async () => {
  const { agent, receiver, types, killAndRestart, runJobsAnHourLater } = await listeningProcess();
  receiver.answerWith('hang');
  await agent.api.rotateKey();
  await receiver.received(1);
  await killAndRestart();
  await runJobsAnHourLater();

  expect(types()).toEqual(['key.rotated', 'key.rotated']);
  const [cutOff, repeated] = receiver.deliveries;
  expect(repeated).toMatchObject({ id: cutOff.id, body: cutOff.body });
});
