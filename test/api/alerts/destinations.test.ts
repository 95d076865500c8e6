import { DAY_S, HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { forThisTest } from '../../outbound/support.ts';
import { startSlack } from '../../stand-ins/chat.ts';
import { startDns } from '../../stand-ins/dns.ts';
import { startWebhookReceiver } from '../../stand-ins/webhook-receiver.ts';
import { codeOf, refusal, startVrai } from '../../support/index.ts';
import { owned, runJobsAfter } from '../owners/support.ts';
import { forgetDestinationsAfterEach, sharedVraiWithWebhooks } from './support.ts';

const vrai = sharedVraiWithWebhooks();
forgetDestinationsAfterEach(vrai);

async function addWebhook(owner, fields = {}) {
  const receiver = await forThisTest(startWebhookReceiver());
  const { destination, secret } = await owner.addDestination({ type: 'webhook', address: receiver.url, ...fields });
  const types = () => receiver.events(secret).map(({ type }) => type);
  return { id: destination.destination_id, receiver, secret, types };
}

test('each destination gets the kinds that it chose, under its own secret', async () => {
  const { agent, owner } = await owned(vrai);
  const [all, some] = [await addWebhook(owner), await addWebhook(owner, { kinds: ['key.revoked'] })];
  await agent.api.rotateKey();
  await owner.revokeKeys(agent.id);
  await runJobsAfter(vrai, 0);
  expect([all.types(), some.types()]).toEqual([['key.rotated', 'key.revoked'], ['key.revoked']]);

  expect(await owner.updateDestination(some.id, { kinds: null })).toMatchObject({ kinds: null });
  await owner.removeDestination(all.id);
  await owner.replaceKey(agent.id);
  await runJobsAfter(vrai, 0);
  expect([all.types().length, some.types()]).toEqual([2, ['key.revoked', 'key.replaced']]);
});

test('an owner who starts to listen for silence hears of the agents that are overdue already', async () => {
  const { agent, owner } = await owned(vrai);
  await agent.checkIn();
  const { id, types } = await addWebhook(owner, { kinds: ['card.published'] });
  await runJobsAfter(vrai, 2 * HOUR_S);
  await (await vrai.strongOwnerOf(agent)).updateDestination(id, { kinds: ['agent.overdue'] });
  await runJobsAfter(vrai, 0);
  expect(types()).toEqual(['agent.overdue']);
});

test('the webhook of setWebhook is one of the ten', async () => {
  const { owner } = await owned(vrai);
  const address = `${vrai.url}/hook`;
  await owner.setWebhook({ url: address });
  for (let count = 1; count < 10; count++) await owner.addDestination({ type: 'slack', address });
  expect(await codeOf(owner.addDestination({ type: 'slack', address }))).toBe('too_many_destinations');
  await owner.setWebhook({ url: `${address}/new` });

  const { destinations } = await owner.listDestinations();
  expect(destinations.map(({ type }) => type)).toEqual(['webhook', ...Array(9).fill('slack')]);
  await owner.removeDestination(destinations[0].destination_id);
  expect((await owner.getOwner()).webhook).toBeNull();
  await owner.addDestination({ type: 'slack', address });
  expect(await codeOf(owner.setWebhook({ url: address }))).toBe('too_many_destinations');
});

test.each([
  [{ basic_auth: { username: 'ada', password: 'pass:wörd' } }, { authorization: 'Basic YWRhOnBhc3M6d8O2cmQ=' }],
  [{ header: { name: 'X-Api-Key', value: 'open sesame' } }, { 'x-api-key': 'open sesame' }],
])(
  'a webhook with %j sends it beside the signature, and Vrai shows or keeps none of it in the clear',
  async (fields, headers) => {
    const { agent, owner } = await owned(vrai);
    const { receiver, secret, types } = await addWebhook(owner, fields);
    await agent.api.rotateKey();
    await runJobsAfter(vrai, 0);
    expect([types(), receiver.deliveries[0].headers]).toMatchObject([['key.rotated'], headers]);

    const rows = await vrai.context.store.read.prisma.destination.findMany();
    const kept = JSON.stringify([await owner.listDestinations(), rows, vrai.logs]);
    for (const hidden of [...Object.values(headers), secret, `${receiver.url}`]) expect(kept).not.toContain(hidden);
  },
);

test('a request that could never work names the field at fault, and adds nothing', async () => {
  const { owner } = await owned(vrai);
  const webhook = { type: 'webhook', address: `${vrai.url}/hook` };
  const [header, basic] = [
    { name: 'X-Key', value: 'a' },
    { username: 'a', password: 'b' },
  ];
  for (const [field, request] of [
    ['address', { ...webhook, address: 'ftp://localhost/' }],
    ['address', { ...webhook, address: 'http://user:password@localhost/' }],
    ['address', { type: 'slack', address: 'ada@example.com' }],
    ['address', { type: 'email', address: 'ada@example.com,bob@example.com' }],
    ['header', { ...webhook, header: { name: 'Host', value: 'a' } }],
    ['header', { ...webhook, header: { name: 'Webhook-Id', value: 'a' } }],
    ['header', { ...webhook, header: { name: 'X-Key', value: 'a\r\nb' } }],
    ['header', { ...webhook, header, basic_auth: basic }],
    ['basic_auth', { ...webhook, type: 'discord', basic_auth: basic }],
    ['kinds', { ...webhook, kinds: [] }],
  ]) {
    const expected = { code: 'invalid_field', field: expect.stringContaining(field) };
    expect(await refusal(owner.addDestination(request)), JSON.stringify(request)).toMatchObject(expected);
  }
  expect(await codeOf(owner.addDestination({ type: 'email', address: 'ada@example.com' }))).toBe('email_not_set_up');
  expect(await owner.listDestinations()).toEqual({
    destinations: [],
    available_types: ['webhook', 'slack', 'discord'],
  });
});

test("a test gives the receiver's status, is not repeated, and can switch a destination on again", async () => {
  const { owner } = await owned(vrai);
  const { id, receiver, types } = await addWebhook(owner, { kinds: ['agent.paused'] });
  for (const [answer, last_result, last_status, state] of [
    [401, 'failed', 401, 'active'],
    ['drop', 'failed', null, 'active'],
    [410, 'gone', 410, 'disabled'],
    [500, 'failed', 500, 'disabled'],
    [204, 'delivered', 204, 'active'],
  ]) {
    receiver.answerWith(answer);
    expect(await owner.testDestination(id)).toMatchObject({ last_result, last_status, state });
  }
  await runJobsAfter(vrai, DAY_S);
  expect(types()).toEqual(Array(5).fill('webhook.test'));
});

test('Slack refuses the signed format, which a test shows', async () => {
  const { owner } = await owned(vrai);
  const slack = await forThisTest(startSlack());
  const { destination } = await owner.addDestination({ type: 'webhook', address: slack.url });
  expect(await owner.testDestination(destination.destination_id)).toMatchObject({ last_status: 400 });
});

test("a receiver that hangs holds up none of its owner's others", async () => {
  const { agent, owner } = await owned(vrai);
  const [stuck, healthy] = [await addWebhook(owner), await addWebhook(owner)];
  stuck.receiver.answerWith('hang');
  await agent.api.rotateKey();
  const run = runJobsAfter(vrai, 0);
  await Promise.all([stuck.receiver.received(1), healthy.receiver.received(1)]);
  expect((await owner.listDestinations()).destinations[0]).toMatchObject({ last_result: null });
  await stuck.receiver.close();
  await run;
});

test("changes take a strong session, and reach no other owner's destination", async () => {
  const [{ agent, owner }, stranger] = [await owned(vrai), await owned(vrai)];
  const { id, receiver } = await addWebhook(owner);
  const weak = await vrai.ownerOf(agent);
  const changesBy = (client) =>
    Promise.all(
      [client.updateDestination(id, { kinds: null }), client.testDestination(id), client.removeDestination(id)].map(
        codeOf,
      ),
    );
  expect(await changesBy(weak)).toEqual(Array(3).fill('step_up_required'));
  expect(await codeOf(weak.addDestination({ type: 'slack', address: receiver.url }))).toBe('step_up_required');
  expect(await changesBy(stranger.owner)).toEqual(Array(3).fill('not_found'));
  expect((await weak.listDestinations()).destinations).toHaveLength(1);
});

test("the operator and a team's members share its destinations, and nobody else sees them", async () => {
  const [team, other] = [await vrai.team(), await vrai.team()];
  const { operator } = vrai;
  const slack = await forThisTest(startSlack());
  const { destination, secret } = await operator.addTeamDestination(team.name, { type: 'slack', address: slack.url });
  const id = destination.destination_id;
  expect([secret, destination.untrusted_address]).toEqual([null, new URL(slack.url).origin]);
  expect(await operator.testTeamDestination(team.name, id)).toMatchObject({ last_result: 'delivered' });

  const member = await team.member();
  await member.updateTeamDestination(team.name, id, { kinds: ['agent.overdue'] });
  expect((await member.listDestinations()).destinations).toMatchObject([{ kinds: ['agent.overdue'] }]);
  expect((await (await vrai.ownerOf(await team.enroll())).listDestinations()).destinations).toEqual([]);
  expect(await codeOf((await other.member()).listTeamDestinations(team.name))).toBe('forbidden');
  expect(await codeOf(operator.removeTeamDestination(other.name, id))).toBe('not_found');

  await operator.removeTeamDestination(team.name, id);
  expect((await operator.listTeamDestinations(team.name)).destinations).toEqual([]);
  const { events } = await member.listOwnerEvents();
  const logged = JSON.stringify(events).match(/destination\.\w+/g);
  expect([...new Set(logged)].sort()).toEqual(['destination.added', 'destination.removed', 'destination.updated']);
});

test('an internal address is refused when it is set, unless the operator has named its host', async () => {
  const [dns, receiver] = await Promise.all([forThisTest(startDns()), forThisTest(startWebhookReceiver())]);
  for (const name of ['named.test', 'other-port.test', 'unnamed.test']) dns.setAddress(name, '127.0.0.1');
  const hosts = `Named.test:${new URL(receiver.url).port}, other-port.test:1`;
  const guarded = await startVrai({ env: { VRAI_DNS_SERVERS: dns.server, VRAI_ALLOWED_INTERNAL_HOSTS: hosts } });
  const { agent, owner } = await owned(guarded);
  const at = (host) => receiver.url.replace('127.0.0.1', host);
  for (const host of [
    '127.0.0.1',
    'localhost',
    '[::ffff:127.0.0.1]',
    '2130706433',
    'unnamed.test',
    'other-port.test',
  ]) {
    const codes = [owner.setWebhook({ url: at(host) }), owner.addDestination({ type: 'slack', address: at(host) })];
    expect(await Promise.all(codes.map(codeOf)), host).toEqual(Array(2).fill('address_not_allowed'));
  }

  // A name that turns internal after it was set is still never called.
  await owner.addDestination({ type: 'webhook', address: at('named.test') });
  await owner.addDestination({ type: 'webhook', address: at('later.test') });
  dns.setAddress('later.test', '127.0.0.1');
  await agent.api.rotateKey();
  await runJobsAfter(guarded, 0);
  const { destinations } = await owner.listDestinations();
  expect(destinations.map(({ last_result }) => last_result)).toEqual(['delivered', 'refused']);
  expect(receiver.deliveries).toHaveLength(1);
});
