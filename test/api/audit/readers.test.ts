import { beforeAll, describe, expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { codeOf, refusal, START } from '../../support/index.ts';
import { everyItem, ofTask, sharedVrai, typesOf } from './support.ts';

const vrai = sharedVrai();
const NOBODY = `agt_${'0'.repeat(26)}`;
let agent;
let sibling;
let stranger;
let byLink;
let strong;

beforeAll(async () => {
  agent = await vrai.claimed(undefined, 'two_agents');
  sibling = await vrai.claimed(undefined, 'two_agents');
  stranger = await vrai.claimed();
  byLink = await vrai.ownerOf(agent);
  strong = await vrai.strongOwnerOf(agent);
  for (const type of ['task.started', 'task.done']) {
    for (const { api } of [agent, sibling, stranger]) {
      await api.recordEvents({ events: [ofTask('shared', { type }), ofTask('Shared'), { type: 'idle' }] });
    }
  }
});

const agentsIn = async (paged) => new Set((await everyItem(paged)).map(({ agent_id: id }) => id));

describe('an evidence pack', () => {
  test('holds one task of one agent in order, the same for the agent, its owner and the operator', async () => {
    const pack = await agent.api.getEvidence('shared');
    expect(pack).toMatchObject({
      schema: 'orchestrator.evidence.v1',
      agent_id: agent.id,
      untrusted_task_id: 'shared',
      generated_at: START,
      events: ['task.started', 'task.done'].map((type) => ({ agent_id: agent.id, untrusted_event: { type } })),
    });
    expect(await byLink.getOwnerEvidence(agent.id, 'shared')).toEqual(pack);
    expect(await vrai.operator.getAnyEvidence(agent.handle, 'shared')).toEqual(pack);
  });

  test.each(['a/b c?d#e', '100%', '%2F', '翻訳 🌊', '007', 'x'.repeat(128)])(
    'is found for the task %s',
    async (taskId) => {
      await stranger.api.recordEvents({ events: [ofTask(taskId)] });
      expect(await stranger.api.getEvidence(taskId)).toMatchObject({ untrusted_task_id: taskId, events: [{}] });
    },
  );
});

test('each reader sees the agents that are theirs, and an owner sees their own events too', async () => {
  expect(await agentsIn(agent.api.listMyEvents())).toEqual(new Set([agent.id]));
  expect(await agentsIn(byLink.listOwnerEvents())).toEqual(new Set([agent.id, null]));
  expect(await agentsIn(strong.listOwnerEvents({ limit: 3 }))).toEqual(new Set([agent.id, sibling.id, null]));
  expect(await agentsIn(strong.listOwnerEvents({ agent_id: sibling.id }))).toEqual(new Set([sibling.id]));
  expect(await agentsIn(vrai.operator.listAllEvents())).toEqual(new Set([agent.id, sibling.id, stranger.id, null]));
  expect(await agentsIn(vrai.operator.listAllEvents({ agent_id: stranger.id }))).toEqual(new Set([stranger.id]));
  expect(await everyItem(strong.listOwnerEvents({ limit: 3 }))).toEqual((await strong.listOwnerEvents()).events);
});

test.each([
  ['an unknown task', () => agent.api.getEvidence('none'), 'not_found'],
  ['an unknown task, to the owner', () => byLink.getOwnerEvidence(agent.id, 'none'), 'not_found'],
  ['an unknown agent, to the owner', () => strong.listOwnerEvents({ agent_id: NOBODY }), 'not_found'],
  ['an unknown agent, to the operator', () => vrai.operator.getAnyEvidence(NOBODY, 'shared'), 'not_found'],
  ["a sibling's log, by one agent's link", () => byLink.listOwnerEvents({ agent_id: sibling.id }), 'forbidden'],
  ["a sibling's evidence, by one agent's link", () => byLink.getOwnerEvidence(sibling.id, 'shared'), 'forbidden'],
  ["a stranger's log", () => strong.listOwnerEvents({ agent_id: stranger.id }), 'forbidden'],
  ["a stranger's evidence", () => strong.getOwnerEvidence(stranger.id, 'shared'), 'forbidden'],
])('%s is refused', async (_, call, code) => {
  expect(await codeOf(call())).toBe(code);
});

test('without the right credential nothing is read', async () => {
  const evidence = 'tasks/shared/evidence';
  const asAgent = { authorization: `Bearer ${agent.key}` };
  for (const [path, headers, code] of [
    ['agents/me/events', {}, 'invalid_key'],
    [`agents/me/${evidence}`, {}, 'invalid_key'],
    ['owner/events', asAgent, 'session_required'],
    [`owner/agents/${agent.id}/${evidence}`, asAgent, 'session_required'],
    ['operator/events', asAgent, 'invalid_key'],
    [`operator/agents/${agent.id}/${evidence}`, asAgent, 'invalid_key'],
  ]) {
    expect(await vrai.http(`/api/v1/${path}`, { headers })).toMatchObject({ status: 401, json: { error: { code } } });
  }
});

test('a cursor of another list is refused', async () => {
  const { next_cursor: cursor } = await vrai.anyone.listAgents({ limit: 1 });
  expect(await refusal(agent.api.listMyEvents({ cursor }))).toMatchObject({ code: 'invalid_field', field: 'cursor' });
});

test("after a release the former owner reads none of the agent's log, and it does not name them", async () => {
  const released = await vrai.claimed();
  const owner = await vrai.strongOwnerOf(released);
  await owner.releaseAgent(released.id);
  expect(await agentsIn(owner.listOwnerEvents())).toEqual(new Set([null]));
  expect(await codeOf(owner.listOwnerEvents({ agent_id: released.id }))).toBe('forbidden');
  expect(JSON.stringify(await released.api.listMyEvents())).not.toMatch(new RegExp(`own_|${released.author}`));
});

test("deleting an agent leaves the operator's actions and a record of the deletion", async () => {
  const doomed = await vrai.claimed();
  await doomed.api.publishCard(softwareCard());
  await doomed.api.recordEvents({ events: [ofTask('last')] });
  await vrai.operator.hideText(doomed.id);
  await (await vrai.strongOwnerOf(doomed)).deleteAgent(doomed.id);

  const { events } = await vrai.operator.listAllEvents({ agent_id: doomed.id });
  expect(typesOf(events)).toEqual(['agent.deleted', 'owner.link_created', 'agent.text_hidden']);
  expect(events.map(({ event }) => event.final)).toEqual([true, false, false]);
});

test.each([
  ['releaseAgent', 'owner.agent_released'],
  ['deleteAgent', 'owner.agent_deleted'],
])("%s stays in the owner's log, but not for a session over another agent", async (operation, type) => {
  const lost = await vrai.claimed();
  const byOthersLink = await vrai.ownerOf(await vrai.claimed(undefined, lost.author));
  const owner = await vrai.strongOwnerOf(lost);
  await owner[operation](lost.id);
  expect((await owner.listOwnerEvents()).events[0].event).toMatchObject({
    type,
    data: { agent_id: lost.id, handle: lost.handle },
  });
  const { events } = await byOthersLink.listOwnerEvents();
  expect(typesOf(events)).toContain('owner.signed_in');
  expect(JSON.stringify(events)).not.toContain(lost.id);
});
