import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { codeOf, refusal, START, startVrai } from '../../support/index.ts';
import { everyItem, ofTask, ownEvents, sharedVrai, typesOf } from './support.ts';

const vrai = sharedVrai();
const NOTHING = { count: 0, untrusted_paths: [] };
const read = (event) => ({ eventSchemaVersion: '1.0', ...event });

test('events come back as they were sent, unknown types, codes and odd text included', async () => {
  const agent = await vrai.claimed();
  const events = [
    { type: 'ping' },
    {
      eventSchemaVersion: '1.42',
      producerVersion: 'loom 3',
      type: 'weave.row_done',
      reasonCode: 'THREAD_LOW',
      correlation: { taskId: 'rug', spanId: 7 },
      subject: { loom: 2 },
      data: { text: 'a\0b \ud800 \\u0000 🌊', max_tokens: 5 },
      final: true,
    },
  ];
  const { event_ids: ids } = await agent.api.recordEvents({ events });
  const entry = { recorded_at: START, agent_id: agent.id, source: 'agent', left_out: NOTHING };
  expect((await agent.api.listMyEvents({ limit: 2 })).events.reverse()).toEqual(
    events.map((event, index) => ({ ...entry, event_id: ids[index], untrusted_event: read(event) })),
  );
});

test("an exact copy of one of Vrai's events is still the agent's, to every reader", async () => {
  const [agent, other] = [await vrai.claimed(), await vrai.claimed()];
  await vrai.operator.hideText(other.id);
  const { events: before } = await other.api.listMyEvents();
  const copy = before[0].event;
  const { event_ids: ids } = await agent.api.recordEvents({ events: [copy] });

  const owner = await vrai.ownerOf(agent);
  const expected = {
    event_id: ids[0],
    recorded_at: START,
    agent_id: agent.id,
    source: 'agent',
    untrusted_event: copy,
    left_out: NOTHING,
  };
  for (const page of await Promise.all([
    agent.api.listMyEvents(),
    owner.listOwnerEvents(),
    vrai.operator.listAllEvents(),
  ])) {
    expect(page.events).toContainEqual(expected);
  }
  expect((await other.api.listMyEvents()).events).toEqual(before);

  // Naming the operator as its actor does not make it outlive the agent.
  await (await vrai.strongOwnerOf(agent)).deleteAgent(agent.id);
  expect((await vrai.operator.listAllEvents()).events).not.toContainEqual(expected);
});

test('credentials are taken out before anything is stored, and the event says where', async () => {
  const agent = await vrai.claimed();
  const data = {
    password: 'hunter2',
    calls: [{ tool: 'fetch', note: `used ${agent.key}` }],
    [agent.key]: 1,
    argv: ['curl', agent.key, '-s'],
  };
  await agent.api.recordEvents({ events: [ofTask('leaky', { data, subject: agent.key }), ofTask(agent.key)] });

  const { events } = await agent.api.getEvidence('leaky');
  expect(events.map((entry) => entry.untrusted_event)).toEqual([
    read(
      ofTask('leaky', {
        subject: '[redacted]',
        data: { calls: [{ tool: 'fetch', note: '[redacted]' }], argv: ['curl', '[redacted]', '-s'] },
      }),
    ),
  ]);
  expect(events[0].left_out).toEqual({
    count: 5,
    untrusted_paths: ['data.password', 'data.calls[0].note', 'data["(redacted)"]', 'data.argv[1]', 'subject'],
  });
  const stored = JSON.stringify(await vrai.context.store.read.prisma.event.findMany());
  expect(stored).not.toMatch(new RegExp(`hunter2|${agent.key}`));
  expect(await refusal(agent.api.recordEvents({ events: [{ type: agent.key }] }))).toMatchObject({
    field: 'events[0].type',
  });
});

test.each([
  [[], 'invalid_field', 'events'],
  [Array(101).fill({ type: 'a' }), 'invalid_field', 'events'],
  [[{ type: 'a' }, {}], 'invalid_field', 'events[1].type'],
  [[{ type: 'a' }, { type: 'a', eventSchemaVersion: '2.0' }], 'invalid_field', 'events[1].eventSchemaVersion'],
  [[{ type: 'a', eventSchemaVersion: '0.9' }], 'invalid_field', 'events[0].eventSchemaVersion'],
  [[{ type: 'a', source: 'vrai' }], 'unknown_field', 'events[0]'],
  [[ofTask('a\0')], 'invalid_field', 'events[0].correlation.taskId'],
  [[ofTask('a'.repeat(129))], 'invalid_field', 'events[0].correlation.taskId'],
])('a bad batch is refused whole (%#)', async (events, code, field) => {
  const agent = await vrai.claimed();
  expect(await refusal(agent.api.recordEvents({ events }))).toMatchObject({ code, field });
  expect(await ownEvents(agent)).toEqual([]);
});

test('a batch that is sent again with its idempotency key is stored once, and another batch is stored too', async () => {
  const [agent, other] = [await vrai.claimed(), await vrai.claimed()];
  const [batch, options] = [{ events: [ofTask('a'), ofTask('b')] }, { idempotencyKey: randomUUID() }];
  const [first, again] = await Promise.all([0, 1].map(() => agent.api.recordEvents(batch, options)));
  expect(again).toEqual(first);
  expect(await ownEvents(agent)).toHaveLength(2);

  await agent.api.recordEvents({ events: [ofTask('c')] }, options);
  await agent.api.recordEvents(batch);
  await other.api.recordEvents(batch, options);
  expect([(await ownEvents(agent)).length, (await ownEvents(other)).length]).toEqual([5, 2]);
});

test('the record of what was left out stays small, however long the paths are', async () => {
  const { api } = await vrai.claimed();
  const long = 'k'.repeat(9000);
  await api.recordEvents({
    events: [ofTask('t', { data: { [long]: { [long]: { [long]: Array(900).fill({ password: 'a' }) } } } })],
  });
  const [{ left_out: leftOut }] = (await api.getEvidence('t')).events;
  expect([leftOut.count, leftOut.untrusted_paths.length, leftOut.untrusted_paths[0].length]).toEqual([900, 50, 200]);
});

test('100 at once keep their order across pages', async () => {
  const agent = await vrai.claimed();
  const types = Array.from({ length: 100 }, (_, index) => `step.${index}`);
  await agent.api.recordEvents({ events: types.map((type) => ({ type })) });
  expect(typesOf(await everyItem(agent.api.listMyEvents({ limit: 17 }))).reverse()).toEqual([
    'agent.registered',
    'claim.completed',
    ...types,
  ]);
});

test('only a claimed agent that is not suspended records events', async () => {
  const agent = await vrai.register();
  const record = () => agent.api.recordEvents({ events: [{ type: 'a' }] });
  expect(await codeOf(record())).toBe('not_claimed');
  await vrai.claim(agent);
  await record();
  await vrai.operator.suspendAgent(agent.id, { reason: 'spam' });
  expect(await codeOf(record())).toBe('agent_suspended');
  await vrai.operator.reinstateAgent(agent.id);
  await (await vrai.strongOwnerOf(agent)).releaseAgent(agent.id);
  expect(await codeOf(record())).toBe('not_claimed');
});

test("5 MB are kept; a byte more drops the oldest, and none of Vrai's or another agent's", async () => {
  const [neighbour, agent] = [await vrai.claimed(), await vrai.claimed()];
  await neighbour.api.recordEvents({ events: [{ type: 'a' }] });
  function ofBytes(type, bytes) {
    const room = bytes - JSON.stringify({ type, subject: '' }).length;
    return { type, subject: 'é'.repeat(Math.floor(room / 2)) + ' '.repeat(room % 2) };
  }
  const record = (...events) => agent.api.recordEvents({ events });
  const oldest = async () => typesOf((await everyItem(agent.api.listMyEvents({ limit: 100 }))).reverse().slice(0, 3));
  const vraiTypes = ['agent.registered', 'claim.completed'];

  // More small events than are dropped in one step.
  for (let batch = 0; batch < 5; batch++)
    await record(...Array.from({ length: 100 }, (_, index) => ofBytes(`small.${batch * 100 + index}`, 300)));
  await Promise.all(Array.from({ length: 97 }, () => record(ofBytes('large', 50_000))));
  expect(await oldest()).toEqual([...vraiTypes, 'small.0']);
  await record(ofBytes('next', 301));
  expect(await oldest()).toEqual([...vraiTypes, 'small.2']);
  await record(ofBytes('last', 60_299));
  expect(await oldest()).toEqual([...vraiTypes, 'small.202']);
  expect(await ownEvents(neighbour)).toHaveLength(1);
});

describe('VRAI_AUDIT_FAMILIES', () => {
  test.each([
    ['task, tool', ['task', 'task.done', 'tool:called'], ['tasks.done', 'model.task']],
    ['none', [], ['task.done', 'none.done']],
  ])('set to "%s" limits agents, and not Vrai', async (families, allowed, refused) => {
    const { api } = await (await startVrai({ env: { VRAI_AUDIT_FAMILIES: families } })).claimed();
    for (const type of allowed) await api.recordEvents({ events: [{ type }] });
    for (const type of refused) {
      expect(await refusal(api.recordEvents({ events: [{ type }] }))).toMatchObject({
        status: 422,
        field: 'events[0].type',
      });
    }
    expect(typesOf((await api.listMyEvents()).events).reverse()).toEqual([
      'agent.registered',
      'claim.completed',
      ...allowed,
    ]);
  });
});
