import { fromTimestamp, HOUR_S } from '@vrai/sdk';
import { decodeJwt } from 'jose';
import { expect, test } from 'vitest';
import { checkInBody, codeOf } from '../../support/index.ts';
import { startOpen, vouched } from './support.ts';

const ENDINGS = {
  suspended: (vrai, { id }) => vrai.operator.suspendAgent(id, { reason: 'abuse' }),
  released: async (vrai, agent) => (await vrai.strongOwnerOf(agent)).releaseAgent(agent.id),
  deleted: async (vrai, agent) => (await vrai.strongOwnerOf(agent)).deleteAgent(agent.id),
  'left without keys': async (vrai, agent) => (await vrai.strongOwnerOf(agent)).revokeKeys(agent.id),
  'given a new key': async (vrai, agent) => (await vrai.strongOwnerOf(agent)).replaceKey(agent.id),
  moved: async (vrai, { id }) => vrai.operator.moveAgent(id, { team: (await vrai.team()).name }),
};

test.each(Object.entries(ENDINGS))('an agent that is %s is listed until its last token has expired', async (_, end) => {
  const { vrai, caller } = await startOpen();
  const { iat, exp } = decodeJwt((await vrai.anyone.getAttestation(caller.id)).token);
  await end(vrai, caller);
  vrai.clock.advance(exp - iat - 1);
  const { entries } = await vrai.anyone.getShield();
  expect(entries).toMatchObject([{ agent_id: caller.id }]);
  expect(fromTimestamp(entries[0].at)).toBe(iat + 1);
  vrai.clock.advance(1);
  expect((await vrai.anyone.getShield()).entries).toEqual([]);
});

test('a token from a new key is dated after the entry, even in the same second', async () => {
  const { vrai, caller, callee } = await startOpen();
  const owner = await vrai.strongOwnerOf(caller);
  for (const _ of [1, 2]) {
    const api = vrai.client({ apiKey: (await owner.replaceKey(caller.id)).api_key });
    const voidBefore = fromTimestamp((await vrai.anyone.getShield()).entries.at(-1).at);
    const tokens = [await api.openJob({ agent: callee.id }), await api.createIdentityToken({ audience: vrai.url })];
    expect(tokens.map(({ token }) => decodeJwt(token).iat)).toEqual([voidBefore, voidBefore]);
  }
  expect(new Set((await vrai.anyone.getShield()).entries.map(({ at }) => at)).size).toBe(2);
});

test('a check-in tells each change once, and a replay tells the same', async () => {
  const { vrai, caller: first, callee: listener } = await startOpen();
  const second = await vrai.claimed();
  const feedAfter = async (seconds, body = checkInBody()) => {
    vrai.clock.advance(seconds);
    const { added, removed, since } = (await listener.api.checkIn(body)).shield_feed;
    return { since, added: added.map((each) => each.agent_id), removed: removed.map((each) => each.agent_id) };
  };
  await ENDINGS.suspended(vrai, first);
  const body = checkInBody();
  const told = await feedAfter(0, body);
  expect(told).toMatchObject({ added: [first.id], removed: [] });
  await ENDINGS.suspended(vrai, second);
  expect(await feedAfter(0, body)).toEqual(told);
  expect(await feedAfter(1200)).toEqual({ since: '2026-11-02T10:15:00Z', added: [second.id], removed: [] });
  expect(await feedAfter(1200)).toMatchObject({ added: [], removed: [] });
  expect(await feedAfter(1200)).toMatchObject({ added: [], removed: [first.id, second.id] });
  expect(await feedAfter(HOUR_S)).toMatchObject({ added: [], removed: [] });
  expect(await feedAfter(0, body)).toEqual(told);
});

test('a check-in has the latest 100 of each change, and /shield has them all', async () => {
  const { vrai, caller, callee } = await startOpen();
  await callee.checkIn();
  const owner = await vrai.strongOwnerOf(caller);
  for (let count = 0; count < 101; count++) {
    vrai.clock.advance(1);
    await owner.revokeKeys(caller.id);
  }
  const { entries } = await vrai.anyone.getShield();
  expect(entries).toHaveLength(101);
  vrai.clock.advance(2 * HOUR_S);
  expect((await callee.checkIn()).shield_feed).toMatchObject({ added: entries.slice(1), removed: entries.slice(1) });
});

test('reports wait for the operator, one from each owner, and do nothing by themselves', async () => {
  const { vrai, caller, callee } = await startOpen();
  const report = (reason) => ({ agent_id: callee.id, reason });
  const before = await vrai.anyone.getAgent(callee.id);
  await caller.checkIn({ shield_reports: [report('abuse'), report('abuse')] });
  await (await vrai.claimed(undefined, caller.author)).checkIn({ shield_reports: [report('spam')] });
  vrai.clock.advance(60);
  await (await vrai.ownerOf(await vouched(vrai))).reportAgent(report('impersonation'));

  expect(await vrai.operator.listReports()).toEqual({
    agents: [
      {
        agent_id: callee.id,
        handle: callee.handle,
        state: 'claimed',
        reports: 2,
        from_vouched: 1,
        reasons: [
          { reason: 'impersonation', count: 1 },
          { reason: 'spam', count: 1 },
        ],
        first_at: '2026-11-02T10:15:00Z',
        last_at: '2026-11-02T10:16:00Z',
      },
    ],
    total: 1,
    next_cursor: null,
  });
  expect((await vrai.operator.listReports({ agent_id: caller.id })).agents).toEqual([]);
  expect(await vrai.anyone.getAgent(callee.id, { fresh: true })).toEqual(before);
  expect((await vrai.anyone.getShield()).entries).toEqual([]);
  await vrai.operator.closeReports(callee.handle);
  expect(await vrai.operator.listReports()).toMatchObject({ agents: [], total: 0 });
});

test('a bad report gets a notice, and the check-in counts', async () => {
  const { vrai, caller, callee } = await startOpen();
  const reports = [
    { agent_id: callee.id, reason: 'rude' },
    { agent_id: caller.id, reason: 'spam' },
    { agent_id: 'agt_01K9ZR3T8B6WQ2M5XH7C4DNFVE', reason: 'spam' },
    { agent_id: callee.id, reason: 'spam' },
  ];
  const reasonsFor = async (agent) =>
    (await agent.checkIn({ shield_reports: reports })).notices.flatMap(({ reason }) => reason ?? []);
  expect(await reasonsFor(await vrai.register())).toEqual(['invalid_field', 'not_claimed']);
  expect((await vrai.operator.listReports()).total).toBe(0);
  expect(await reasonsFor(caller)).toEqual(['invalid_field', 'forbidden', 'not_found']);
  expect((await vrai.operator.listReports()).total).toBe(1);
});

test('an owner can have 100 reports waiting', async () => {
  const { vrai, caller, callee } = await startOpen();
  const agents = await Promise.all(Array.from({ length: 100 }, () => vrai.register()));
  await caller.checkIn({ shield_reports: agents.map(({ id }) => ({ agent_id: id, reason: 'spam' })) });
  const owner = await vrai.ownerOf(caller);
  expect(await codeOf(owner.reportAgent({ agent_id: callee.id, reason: 'spam' }))).toBe('too_many_reports');
  await owner.reportAgent({ agent_id: agents[0].id, reason: 'abuse' });
  const seen = new Set();
  for await (const { agent_id } of vrai.operator.listReports({ limit: 30 })) seen.add(agent_id);
  expect(seen.size).toBe(100);
});
