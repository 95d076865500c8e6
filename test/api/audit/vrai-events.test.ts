import { randomUUID } from 'node:crypto';
import { DAY_S, HOUR_S } from '@vrai/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { VERSION } from '../../../server/src/core/package.ts';
import { startDns } from '../../stand-ins/dns.ts';
import { softwareCard } from '../../support/cards.ts';
import { codeOf, START, startVrai } from '../../support/index.ts';
import { everyItem, proveDomain } from './support.ts';

/** `writes(work, ...)` runs the work and expects exactly those new events, each as "actor type reason". */
async function startLogged(env = {}) {
  const vrai = await startVrai({ env });
  const seen = new Set();
  async function writes(work, ...expected) {
    const result = await work;
    const added = (await everyItem(vrai.operator.listAllEvents()))
      .filter(({ event_id: id }) => !seen.has(id))
      .reverse();
    for (const { event_id: id } of added) seen.add(id);
    expect(added.map(({ event }) => [event.correlation.actor, event.type, event.reasonCode].join(' ').trim())).toEqual(
      expected,
    );
    return result;
  }
  const claimed = () => writes(vrai.claimed(), 'agent agent.registered', 'owner claim.completed');
  const strongOwnerOf = (agent) =>
    writes(vrai.strongOwnerOf(agent), 'operator owner.link_created', 'owner owner.signed_in link');
  return { vrai, operator: vrai.operator, writes, claimed, strongOwnerOf };
}

test('an event has the whole envelope', async () => {
  const agent = await (await startVrai()).claimed();
  const { digest } = await agent.api.publishCard(softwareCard());
  expect((await agent.api.listMyEvents()).events[0]).toEqual({
    event_id: expect.stringMatching(/^evt_/),
    recorded_at: START,
    agent_id: agent.id,
    source: 'vrai',
    event: {
      eventSchemaVersion: '1.0',
      producerVersion: VERSION,
      type: 'card.published',
      reasonCode: null,
      correlation: { actor: 'agent' },
      subject: { agentId: agent.id },
      data: { revision: 1, digest },
      final: false,
    },
  });
});

test('check-ins, reads and calls that change nothing write no event', async () => {
  const { vrai, writes, claimed } = await startLogged();
  const unclaimed = await writes(vrai.register(), 'agent agent.registered');
  const agent = await claimed();
  await writes(agent.api.publishCard(softwareCard()), 'agent card.published');
  for (const pause of [HOUR_S, 5 * HOUR_S, 0]) {
    await writes(Promise.all([agent.checkIn(), unclaimed.checkIn(), agent.api.getMe(), agent.api.getMyCard()]));
    vrai.clock.advance(pause);
  }
  await writes(agent.api.publishCard(softwareCard()));
  expect(await writes(codeOf(agent.api.publishCard(softwareCard({ id: 'other' }))))).toBe('card_id_changed');
});

test("an agent's changes are logged", async () => {
  const { vrai, writes } = await startLogged();
  const { api } = await writes(vrai.register(), 'agent agent.registered');
  await writes(api.updateMe({ description: 'New.' }), 'agent agent.updated');
  await writes(api.publishCard(softwareCard()), 'agent card.published');
  await writes(api.deleteMyCard(), 'agent card.deleted');
  const retry = { idempotencyKey: randomUUID() };
  await writes(api.rotateKey(retry), 'agent key.rotated');
  const { api_key: apiKey } = await writes(api.rotateKey(retry), 'agent key.reissued');
  await writes(vrai.client({ apiKey }).deleteMe(), 'agent agent.deleted');
});

test('each turn of a claim is logged', async () => {
  const { vrai, operator, writes } = await startLogged();
  const agent = await writes(vrai.register(), 'agent agent.registered');
  await writes(vrai.claim(agent, 'ada', { text: 'Hello.' }), 'vrai claim.turned_down code_not_found');
  await writes(vrai.claim(agent, 'ada', { cut: 20 }), expect.stringMatching(/^vrai claim.in_review \w+$/));
  await writes(operator.rejectClaim(agent.claim.code), 'operator claim.rejected');
  vrai.clock.advance(DAY_S);
  const { claim } = await writes(agent.api.getMe(), 'vrai claim.issued');
  await writes(operator.approveClaim(claim.code, { owner_name: 'Ada' }), 'operator claim.completed');
});

test("an owner's changes are logged", async () => {
  const dns = await startDns();
  onTestFinished(() => dns.close());
  const { vrai, writes, claimed } = await startLogged({
    VRAI_DNS_SERVERS: dns.server,
    VRAI_ALLOW_INTERNAL_WEBHOOKS: 'true',
  });
  const agent = await claimed();
  const visitor = await writes(vrai.ownerOf(agent), 'agent owner.link_created', 'owner owner.signed_in link');
  await writes(vrai.stepUp(visitor, agent.author), 'owner owner.stepped_up');
  const signIn = ['operator owner.link_created', 'owner owner.signed_in link'];
  const owner = await writes(proveDomain(vrai, dns, agent, 'example.com'), ...signIn, 'owner proof.added');
  await writes(owner.removeProof('domain'), 'owner proof.removed');
  await writes(owner.setWebhook({ url: vrai.url }), 'owner webhook.set');
  await writes(owner.removeWebhook(), 'owner webhook.removed');
  await writes(owner.revokeKeys(agent.id), 'owner key.revoked');
  await writes(owner.replaceKey(agent.id), 'owner key.replaced');
  await writes(owner.releaseAgent(agent.id), 'owner agent.released', 'owner owner.agent_released', 'vrai claim.issued');
  await writes(owner.deleteOwner(), 'owner owner.deleted');
});

test('each turn of a recovery is logged', async () => {
  const { vrai, operator, writes, claimed, strongOwnerOf } = await startLogged();
  const agent = await claimed();
  async function recover(author) {
    const browser = vrai.client();
    const { post_text: text } = await browser.startRecovery({ agent: agent.id });
    await browser.verifyRecovery({ post_url: vrai.x.post({ author, text }).url, x_handle: author });
    return { browser, id: (await operator.listRecoveries()).recoveries[0].recovery_id };
  }
  const owner = await strongOwnerOf(agent);
  await writes(recover(agent.author), 'vrai recovery.started');
  await writes(owner.cancelRecovery(), 'owner recovery.cancelled');
  const rejected = await writes(recover(agent.author), 'vrai recovery.started');
  await writes(operator.rejectRecovery(rejected.id), 'operator recovery.cancelled');

  vrai.x.rename(agent.author, 'new_name');
  const { browser, id } = await writes(recover('new_name'), 'vrai owner.renamed', 'vrai recovery.started');
  await writes(operator.approveRecovery(id), 'operator recovery.approved');
  await writes(browser.completeRecovery(), 'owner recovery.completed', 'owner owner.signed_in recovery');
});

test("the operator's actions are logged", async () => {
  const { operator, writes, claimed } = await startLogged();
  const { id } = await claimed();
  await writes(operator.suspendAgent(id, { reason: 'spam' }), 'operator agent.suspended spam');
  await writes(operator.reinstateAgent(id, { overturned: true }), 'operator agent.reinstated overturned');
  await writes(operator.hideText(id), 'operator agent.text_hidden');
  await writes(operator.showText(id), 'operator agent.text_shown');
  const period = { starts_at: '2026-11-03T02:00:00Z', ends_at: '2026-11-03T03:00:00Z' };
  const { window_id: windowId } = await writes(operator.declareWindow(period), 'operator service.window_declared');
  await writes(operator.removeWindow(windowId), 'operator service.window_removed');
  await writes(operator.setBusy({ busy: true }), 'operator service.busy_set');
  await writes(operator.rotateSigningKey(), 'operator service.signing_key_rotated');
  await writes(operator.runJobs(), 'operator service.jobs_run');
});

test('a deletion by Vrai is logged with its reason', async () => {
  const { vrai, operator, writes } = await startLogged();
  await writes(vrai.register(), 'agent agent.registered');
  vrai.clock.advance(8 * DAY_S);
  await writes(operator.runJobs(), 'operator service.jobs_run', 'vrai agent.deleted never_claimed');
});
