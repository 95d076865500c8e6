import { ALERT_KIND_VALUES, DAY_S, HOUR_S, MINUTE_S } from '@vrai/sdk';
import { afterAll, expect, test } from 'vitest';
import { deliverAlerts } from '../../../server/src/features/alerts/deliver.ts';
import { queueAlerts } from '../../../server/src/features/alerts/outbox.ts';
import { watchDeadlines } from '../../../server/src/features/alerts/overdue.ts';
import { forThisTest } from '../../outbound/support.ts';
import { startDiscord, startSlack } from '../../stand-ins/chat.ts';
import { startMail } from '../../stand-ins/mail.ts';
import { startWebhookReceiver } from '../../stand-ins/webhook-receiver.ts';
import { secretOf } from '../../support/actors.ts';
import { codeOf, startVrai } from '../../support/index.ts';
import { sharedVrai } from '../owners/support.ts';
import { forgetDestinationsAfterEach } from './support.ts';

const mail = await startMail();
afterAll(mail.close);
const vrai = sharedVrai(async () => ({
  VRAI_ALLOWED_INTERNAL_HOSTS: '127.0.0.1',
  VRAI_SMTP_URL: mail.url,
  VRAI_SMTP_FROM: 'Fleet <fleet@example.com>',
}));
forgetDestinationsAfterEach(vrai);

const confirm = (address, server = vrai) =>
  server.anyone.confirmDestination({ secret: secretOf(mail.linkFor(address)) });

async function deliverAfter(seconds) {
  vrai.clock.advance(seconds);
  await deliverAlerts(vrai.context);
}

/** A team with one destination of each of these types, and the messages that each has had. */
async function teamWith(...types) {
  const team = await vrai.team();
  const email = `${team.name}@example.com`;
  const [slack, discord] = await Promise.all([forThisTest(startSlack()), forThisTest(startDiscord())]);
  const addresses = { slack: slack.url, discord: discord.url, email };
  for (const type of types) await vrai.operator.addTeamDestination(team.name, { type, address: addresses[type] });
  if (types.includes('email')) await confirm(email);
  const messages = () => ({ slack: slack.messages, discord: discord.messages, email: mail.inbox(email).slice(1) });
  return {
    ...team,
    slack,
    discord,
    email,
    texts: () => types.map((type) => messages()[type].map(({ text }) => text)),
    destination: async () => (await vrai.operator.listTeamDestinations(team.name)).destinations[0],
    raise: (...alerts) =>
      vrai.context.store.write((tx) =>
        queueAlerts(
          tx,
          alerts.map(([type, handle]) => ({ ownerId: team.ownerId, type, agent: { id: handle, handle } })),
        ),
      ),
  };
}

test('one dead agent is told of 15 seconds after its alarm, with a link in the markup of each service', async () => {
  const team = await teamWith('slack', 'discord', 'email');
  const agent = await team.enroll('everyone-home');
  await agent.api.renewPresence({ ttl_s: 15 });
  vrai.clock.advance(15 + MINUTE_S + 1);
  await watchDeadlines(vrai.context);
  await deliverAfter(14);
  expect(team.texts()).toEqual([[], [], []]);

  await deliverAfter(1);
  const [title, page, ownerPage] = [
    `[${team.name}] everyone-home is overdue`,
    `${vrai.url}/a/everyone-home`,
    `${vrai.url}/owner`,
  ];
  expect(team.texts()).toEqual([
    [`*${title}*\n\n• <${page}|everyone-home>\n\n<${ownerPage}|Manage agents and alerts>`],
    [`${title}\n• [everyone-home](${page})\n\n[Manage agents and alerts](${ownerPage})`],
    [expect.stringContaining(`• everyone-home <${page}>`)],
  ]);
  expect([team.slack.messages[0].mentions, team.discord.messages[0].mentions]).toEqual([false, false]);
  expect(mail.inbox(team.email)[1]).toMatchObject({
    subject: title,
    from: { name: 'Fleet', address: 'fleet@example.com' },
  });
});

test('40 agents whose leases end over half a minute are one message for people, and 40 for a webhook', async () => {
  const team = await teamWith('slack', 'discord', 'email');
  const receiver = await forThisTest(startWebhookReceiver());
  await vrai.operator.addTeamDestination(team.name, { type: 'webhook', address: receiver.url });
  const agents = await Promise.all(Array.from({ length: 40 }, () => team.enroll()));
  await Promise.all(agents.map(({ api }, index) => api.renewPresence({ ttl_s: 15 + (index % 30) })));

  vrai.clock.advance(MINUTE_S);
  for (let second = 0; second < 90; second += 2) {
    if (second % 10 === 0) await watchDeadlines(vrai.context);
    await deliverAfter(2);
  }
  for (const texts of team.texts()) {
    expect(texts).toEqual([expect.stringContaining('40 agents are overdue')]);
    for (const { handle } of agents) expect(texts[0]).toContain(`${vrai.url}/a/${handle}`);
  }
  expect(receiver.deliveries).toHaveLength(40);
});

test('a flood of every kind is one message within the size limits, which leaves out no kind', async () => {
  const team = await teamWith('slack', 'discord');
  const handles = Array.from({ length: 70 }, (_, index) => String(index).padStart(32, 'a'));
  for (const kind of ALERT_KIND_VALUES) await team.raise(...handles.map((handle) => [kind, handle]));
  await Promise.all([deliverAfter(15), deliverAfter(0)]);
  await deliverAfter(HOUR_S);
  for (const texts of team.texts()) {
    expect(texts).toHaveLength(1);
    expect(texts[0].match(/• and \d+ more/g)).toHaveLength(ALERT_KIND_VALUES.length);
  }
});

test('a steady stream holds its first alert back for a minute at most', async () => {
  const team = await teamWith('slack');
  for (let second = 0; second < MINUTE_S; second += 10) {
    expect(team.texts()).toEqual([[]]);
    await team.raise(['card.published', `agent-${second}`]);
    await deliverAfter(10);
  }
  expect(team.texts()).toEqual([[expect.stringContaining('6 agents have new cards')]]);
});

test('a message does not say that an agent is back if it has fallen silent again', async () => {
  const team = await teamWith('slack');
  await team.raise(
    ['agent.overdue', 'steady'],
    ['agent.recovered', 'steady'],
    ['agent.recovered', 'shaky'],
    ['agent.overdue', 'shaky'],
  );
  await deliverAfter(15);
  expect(
    team
      .texts()[0][0]
      .match(/\*.+\*/g)
      .slice(1),
  ).toEqual(['*2 agents are overdue*', '*steady is back*']);
});

test.each([
  ['slack', 2],
  ['discord', 120],
])('after a 429 from %s nothing is sent for the %d seconds that it asks for', async (type, waitS) => {
  const team = await teamWith(type);
  team[type].limit(waitS);
  await team.raise(['agent.overdue', 'first']);
  await deliverAfter(15);
  expect(await team.destination()).toMatchObject({ last_result: 'failed', last_status: 429 });
  if (waitS > 15) await team.raise(['agent.overdue', 'second']);
  await deliverAfter(waitS - 1);
  expect(team[type].requests()).toBe(1);
  await deliverAfter(1);
  expect(team.texts()).toEqual([[expect.stringContaining(waitS > 15 ? '2 agents are overdue' : 'first is overdue')]]);
});

test.each(['slack', 'discord'])('a webhook that was deleted in %s is not called again', async (type) => {
  const team = await teamWith(type);
  team[type].deleteWebhook();
  for (const seconds of [15, DAY_S]) {
    await team.raise(['agent.overdue', 'first']);
    await deliverAfter(seconds);
  }
  expect([team[type].requests(), await team.destination()]).toMatchObject([1, { state: 'disabled', last_status: 404 }]);
});

test('mail that was refused goes with the next message, and its address stays out of the log', async () => {
  const team = await teamWith('email');
  mail.refuseWith(451);
  await team.raise(['agent.overdue', 'first']);
  await deliverAfter(15);
  await deliverAfter(30);
  mail.refuseWith(null);
  expect(await team.destination()).toMatchObject({ last_result: 'failed', last_status: 451 });
  expect(vrai.logs.join()).not.toContain(team.email);

  await team.raise(['agent.recovered', 'first']);
  await deliverAfter(15);
  await deliverAfter(DAY_S);
  expect(team.texts()).toEqual([[expect.stringMatching(/first is overdue.*first is back/s)]]);
});

test('a message that always fails is given up after ten attempts', async () => {
  const team = await teamWith('slack');
  await team.raise(['agent.overdue', 'first']);
  for (let day = 0; day < 12; day++) {
    team.slack.limit(1);
    await deliverAfter(DAY_S);
  }
  expect(team.slack.requests()).toBe(10);
});

test('an address gets no alert until its latest link is confirmed, which a GET does not do', async () => {
  const team = await teamWith();
  const { destination } = await vrai.operator.addTeamDestination(team.name, { type: 'email', address: team.email });
  expect(destination).toMatchObject({ untrusted_address: team.email, state: 'unconfirmed', last_status: 250 });
  const first = mail.linkFor(team.email);
  expect((await fetch(first)).status).toBe(200);
  await team.raise(['agent.overdue', 'first']);
  await deliverAfter(DAY_S);
  expect(mail.inbox(team.email)).toHaveLength(1);
  expect(await codeOf(confirm(team.email))).toBe('link_expired');

  const sendTest = () => vrai.operator.testTeamDestination(team.name, destination.destination_id);
  await sendTest();
  expect(await codeOf(vrai.anyone.confirmDestination({ secret: secretOf(first) }))).toBe('link_expired');
  vrai.clock.advance(DAY_S - 1);
  await confirm(team.email);
  expect(await codeOf(confirm(team.email))).toBe('link_expired');
  expect(await sendTest()).toMatchObject({ state: 'active', last_result: 'delivered' });
  expect(mail.inbox(team.email)[2].subject).toBe(`[${team.name}] This is a test of your alerts`);
});

test('confirmations are limited for each mailbox and each owner, and work in a private registry', async () => {
  const env = { VRAI_SMTP_URL: mail.url, VRAI_LIMIT_SCALE: '0.2', VRAI_ACCESS: 'private' };
  const limited = await startVrai({ env });
  const [one, two] = [await limited.team(), await limited.team()];
  const add = ({ name }, address) => limited.operator.addTeamDestination(name, { type: 'email', address });
  await Promise.all([add(one, 'ada.l@example.com'), add(one, 'ada.l+again@example.com')]);
  expect(await codeOf(add(two, 'AdaL@example.com'))).toBe('rate_limited');
  await Promise.all([add(one, 'bob@example.com'), add(one, 'cy@example.com')]);
  expect(await codeOf(add(one, 'dee@example.com'))).toBe('rate_limited');

  expect((await fetch(mail.linkFor('bob@example.com'))).status).toBe(200);
  await confirm('bob@example.com', limited);
  expect((await limited.operator.listTeamDestinations(one.name)).destinations).toHaveLength(4);
  expect((await limited.operator.listTeamDestinations(two.name)).destinations).toEqual([]);
});
