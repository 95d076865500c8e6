import { DAY_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { codeOf, startVrai } from '../../support/index.ts';

test('the queues are counted, and an approved recovery or an ended claim no longer waits', async () => {
  const vrai = await startVrai();
  const { operator } = vrai;
  await vrai.claim(await vrai.register('system-helper'));
  await vrai.register();
  const { handle, author } = await vrai.claimed();
  const browser = vrai.client();
  const { post_text: text } = await browser.startRecovery({ agent: handle });
  await browser.verifyRecovery({ post_url: vrai.x.post({ author, text }).url, x_handle: author });
  const counts = { claims_in_review: 1, open_claims: 1, recoveries: 1 };
  expect(await operator.getOverview()).toEqual({ ...counts, busy: false, modules: [] });

  const [waiting] = (await operator.listRecoveries()).recoveries;
  expect(waiting).toMatchObject({ approved: false, suspended_agents: [] });
  await operator.approveRecovery(waiting.recovery_id);
  await operator.suspendAgent(handle, { reason: 'abuse' });
  expect((await operator.listRecoveries()).recoveries).toMatchObject([{ approved: true, suspended_agents: [handle] }]);
  vrai.clock.advance(2 * DAY_S);
  expect(await operator.getOverview()).toMatchObject({ claims_in_review: 1, open_claims: 0, recoveries: 0 });
});

test('claims are searched by a literal part of the handle or the code, and mark a suspended agent', async () => {
  const vrai = await startVrai();
  const [tide] = [await vrai.register('tide-reader'), await vrai.register('moon-reader')];
  await vrai.operator.suspendAgent(tide.id, { reason: 'spam' });
  const found = async (q) => (await vrai.operator.listClaims({ state: 'open', q })).claims;

  expect(await found(' @Tide')).toMatchObject([{ handle: 'tide-reader', agent_suspended: true }]);
  expect(await found('moon')).toMatchObject([{ agent_suspended: false }]);
  expect(await found(tide.claim.code.toLowerCase())).toMatchObject([{ handle: 'tide-reader' }]);
  expect(await found('')).toHaveLength(2);
  for (const wildcard of ['%', 't_de']) expect(await found(wildcard)).toEqual([]);
});

test('an owner is found by any kind of name, and shown with their agents', async () => {
  const vrai = await startVrai();
  await vrai.claimed('second-one', 'Ada');
  await vrai.claimed('first-one', 'Ada');
  await vrai.team('payments');
  const named = async (name, all = true) => (await vrai.operator.listOwnersWithoutAgents({ name, all })).owners;

  expect(await named('@ada', false)).toEqual([]);
  expect(await named('Payments')).toMatchObject([{ team: 'payments', vouched: true, agent_count: 0 }]);
  const [owner] = await named('@ada');
  expect(await vrai.operator.inspectOwner(owner.owner_id)).toMatchObject({
    owner: { owner_x: 'Ada', team: null, vouched: false, agent_count: 2 },
    agents: [{ handle: 'first-one' }, { handle: 'second-one' }],
  });
});

test('the operator reads a card that is hidden from the public', async () => {
  const vrai = await startVrai();
  const { id, api } = await vrai.claimed();
  expect(await codeOf(vrai.operator.getAnyCard(id))).toBe('not_found');
  const { untrusted_card: card } = await api.publishCard(softwareCard());
  await vrai.operator.hideText(id);
  expect(await codeOf(vrai.anyone.getCard(id))).toBe('not_found');
  expect(await vrai.operator.getAnyCard(id)).toMatchObject({ unlisted_reason: 'text_hidden', untrusted_card: card });
});

test('every agent is counted by liveness, in a team or not', async () => {
  const vrai = await startVrai();
  await (await vrai.claimed()).checkIn();
  await (await vrai.team()).enroll();
  await vrai.register();
  expect(await vrai.operator.countAllAgents()).toEqual({ online: 1, offline: 0, paused: 0, never: 2 });
});
