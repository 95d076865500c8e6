import { expect, test } from 'vitest';
import { forThisTest } from '../outbound/support.ts';
import { startWebhookReceiver } from '../stand-ins/webhook-receiver.ts';
import { startVrai } from '../support/index.ts';
import { vraiServer } from '../support/process.ts';

test("the operator adds, tests, changes, lists and removes a team's destination", async () => {
  const vrai = await startVrai({ env: { VRAI_ALLOWED_INTERNAL_HOSTS: '127.0.0.1' } });
  const receiver = await forThisTest(startWebhookReceiver());
  const command = (line) => vraiServer(line.split(' '), vrai.environment);
  await vrai.team('payments');

  const [added, internal] = await Promise.all([
    command(`add-destination payments webhook ${receiver.url} --basic-auth ada:a:b --kinds agent.overdue,agent.paused`),
    command(`add-destination payments slack ${vrai.url}`),
  ]);
  expect(internal).toMatchObject({ code: 1, stderr: expect.stringContaining('VRAI_ALLOWED_INTERNAL_HOSTS') });
  const { destination, secret } = JSON.parse(added.stdout);
  const id = destination.destination_id;
  expect(destination.kinds).toEqual(['agent.overdue', 'agent.paused']);

  receiver.answerWith(403);
  const [tested] = await Promise.all([
    command(`test-destination payments ${id}`),
    command(`update-destination payments ${id} --kinds all`),
  ]);
  expect(tested).toMatchObject({ code: 1, stderr: 'The test failed: the receiver answered 403.\n' });
  expect(receiver.events(secret)).toMatchObject([{ type: 'webhook.test' }]);
  expect(receiver.deliveries[0].headers.authorization).toBe(`Basic ${btoa('ada:a:b')}`);
  expect((await command('destinations payments')).stdout).toMatch(/webhook.*all.*active.*failed 403/);

  await command(`remove-destination payments ${id}`);
  expect((await vrai.operator.listTeamDestinations('payments')).destinations).toEqual([]);
});
