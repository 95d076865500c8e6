import { HOUR_S, toTimestamp } from '@vrai/sdk';
import { allOf } from '@vrai/sdk/internal';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { idAt } from '../../../server/src/core/ids.ts';
import { eventRow } from '../../../server/src/features/audit/events.ts';
import { codeOf, openVrai } from '../../support/index.ts';

let vrai;
beforeAll(async () => {
  vrai = await openVrai();
});
afterAll(() => vrai.close());

const typesOf = async (filter) =>
  (await allOf(vrai.operator.listAllEvents({ limit: 2, ...filter }))).map(
    (entry) => entry.event?.type ?? `own ${entry.untrusted_event.type}`,
  );
const ownerIdOf = async ({ id }) => (await vrai.operator.inspectAgent(id)).owner_id;

test('an agent’s log narrows by actor, type and source, and its own events never pass for Vrai’s', async () => {
  const { id, api } = await vrai.claimed();
  await vrai.operator.suspendAgent(id, { reason: 'spam' });
  await vrai.operator.reinstateAgent(id);
  await api.recordEvents({ events: [{ type: 'agent.suspended', correlation: { actor: 'operator' } }] });

  expect(await typesOf({ agent_id: id, actor: 'operator' })).toEqual(['agent.reinstated', 'agent.suspended']);
  expect(await typesOf({ agent_id: id, type: 'agent.suspended' })).toEqual(['agent.suspended']);
  expect(await typesOf({ type: 'agent.suspended', actor: 'operator' })).toEqual(['agent.suspended']);
  expect(await typesOf({ type: 'agent.suspended', actor: 'owner' })).toEqual([]);
  expect(await typesOf({ source: 'agent' })).toEqual(['own agent.suspended']);
  expect(await typesOf({ source: 'vrai' })).toEqual((await typesOf({})).slice(1));
});

test('an owner’s log holds their own events and their agents’, or one agent’s', async () => {
  const first = await vrai.claimed();
  const second = await vrai.claimed(undefined, first.author);
  await vrai.claimed();
  await vrai.strongOwnerOf(first);
  await vrai.operator.hideText(second.id);
  const filter = { owner_id: await ownerIdOf(first) };

  expect(await typesOf({ ...filter, type: 'claim.completed' })).toHaveLength(2);
  expect((await typesOf(filter)).slice(0, 2)).toEqual(['agent.text_hidden', 'owner.signed_in']);
  expect(await typesOf({ ...filter, agent_id: first.id })).toEqual([
    'owner.signed_in',
    'owner.link_created',
    'claim.completed',
    'agent.registered',
  ]);
});

test('a team’s log holds its agents’ events, and what one token did is found by its id', async () => {
  const team = await vrai.team('payments');
  const made = await vrai.operator.createTeamToken('payments', { scopes: ['enroll'], label: 'deploys' });
  await vrai.client({ token: made.token }).enroll('payments', { handle: 'by-token' });
  const other = await team.enroll();
  await other.api.recordEvents({ events: [{ type: 'task.done', correlation: { actorId: made.token_id } }] });

  expect(await typesOf({ owner_id: team.ownerId, type: 'agent.enrolled' })).toHaveLength(2);
  const { events, names } = await vrai.operator.listAllEvents({ actor_id: made.token_id });
  expect(events).toMatchObject([{ event: { type: 'agent.enrolled' } }]);
  expect(names.map(({ untrusted_name: name }) => name)).toEqual(['by-token', 'deploys']);
  expect((await vrai.operator.listAllEvents({ type: 'team.created' })).names).toEqual([
    { id: team.ownerId, untrusted_name: 'payments' },
  ]);
});

test('a period includes its start and not its end', async () => {
  const { id } = await vrai.claimed();
  vrai.clock.advance(HOUR_S);
  const at = vrai.clock.now();
  await vrai.operator.hideText(id);
  const hidden = (period) => typesOf({ agent_id: id, actor: 'operator', ...period });

  expect(await hidden({ since: toTimestamp(at), until: toTimestamp(at + 1) })).toEqual(['agent.text_hidden']);
  expect(await hidden({ since: toTimestamp(at + 1) })).toEqual([]);
  expect(await hidden({ until: toTimestamp(at) })).toEqual([]);
  expect(await hidden({ since: '0001-01-01T00:00:00+02:00', until: '9999-12-31T23:59:59Z' })).toHaveLength(1);
  expect(await codeOf(hidden({ since: '2016-12-31T23:59:60Z' }))).toBe('invalid_field');
});

test('a search stops after a bounded stretch, and its cursor leads on to the match', async () => {
  const agent = await vrai.claimed();
  await vrai.operator.hideText(agent.id);
  vrai.clock.advance(HOUR_S);
  await vrai.context.store.write((tx) => {
    const row = eventRow(tx, { type: 'agent.updated', actor: 'agent', agent });
    const flood = Array.from({ length: 10_000 }, (_, index) => `${idAt('evt', tx.now)}${`${index}`.padStart(16, '0')}`);
    tx.bulk.insert(
      'Event',
      flood.map((id) => ({ ...row, id })),
    );
  });

  const filter = { agent_id: agent.id, type: 'agent.text_hidden' };
  const { events, next_cursor: cursor } = await vrai.operator.listAllEvents(filter);
  expect(events).toEqual([]);
  expect(await vrai.operator.listAllEvents({ ...filter, cursor })).toMatchObject({
    events: [{ agent_id: agent.id }],
    next_cursor: null,
  });
});
