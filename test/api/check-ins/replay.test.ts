import { DAY_S, HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { checkInBody, codeOf, refusal, secretOf, startVrai } from '../../support/index.ts';
import { POSTGRES_URL } from '../../support/storage.ts';
import { outcomes, recordOf, secondInstance } from './steps.ts';

async function afterOneCheckIn() {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  const body = checkInBody();
  return { vrai, agent, body, first: await agent.api.checkIn(body) };
}

test('the same body gets the stored answer for 24 hours, and is a new check-in from then on', async () => {
  const { vrai, agent, body, first } = await afterOneCheckIn();
  await vrai.operator.setBusy({ busy: true });
  expect(await agent.api.checkIn(body)).toEqual(first);
  vrai.clock.advance(DAY_S - 1);
  expect(await agent.api.checkIn(body)).toEqual(first);
  vrai.clock.advance(1);
  expect((await agent.api.checkIn(body)).next_heartbeat_s).toBe(7200);
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [1, 1, 0], '11-03': [1, 0, 0] });
});

test('each check-in of the last day keeps its own answer as older ones drop out', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  const sent = [];
  for (let hour = 0; hour < 30; hour++) {
    vrai.clock.advance(HOUR_S);
    const body = checkInBody({ ledger: hour % 10 < 7 ? [] : [{}] });
    sent.push({ body, answer: await agent.api.checkIn(body) });
  }
  for (const { body, answer } of sent.slice(-24)) expect(await agent.api.checkIn(body)).toEqual(answer);
  expect(await codeOf(agent.api.checkIn(sent.at(-25).body))).toBe('heartbeat_too_soon');
});

test('the same key with other bytes is a conflict, even when they mean the same', async () => {
  const { agent, body } = await afterOneCheckIn();
  const { skill_version: version, ...rest } = body;
  for (const other of [
    { ...body, sent_at: '2026-11-02T10:15:01Z' },
    { ...rest, skill_version: version },
  ]) {
    expect(await refusal(agent.api.checkIn(other))).toMatchObject({ status: 409, code: 'idempotency_conflict' });
  }
});

test("one agent's key means nothing to another", async () => {
  const { vrai, body } = await afterOneCheckIn();
  const other = await vrai.register();
  expect(await other.api.checkIn(body)).toMatchObject({ claimed: false, claim: other.claim });
});

test('a refusal is not stored, so the same body counts later', async () => {
  const { vrai, agent } = await afterOneCheckIn();
  const body = checkInBody();
  expect(await codeOf(agent.api.checkIn(body))).toBe('heartbeat_too_soon');
  vrai.clock.advance(HOUR_S);
  await agent.api.checkIn(body);
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [2, 2, 3600] });
});

test('a replay holds across a rotation and a restart', async () => {
  const { vrai, agent, body, first } = await afterOneCheckIn();
  const { api_key: apiKey } = await agent.api.rotateKey();
  await vrai.restart();
  vrai.clock.advance(HOUR_S);
  expect(await vrai.client({ apiKey }).checkIn(body)).toEqual(first);
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [1, 1, 0] });
});

test('a replay carries the current claim, whose secret is never stored', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  vrai.clock.advance(47 * HOUR_S);
  const body = checkInBody();
  const first = await agent.api.checkIn(body);
  expect(first.claim).toEqual(agent.claim);
  expect(JSON.stringify(await vrai.context.store.read.prisma.activity.findMany())).not.toContain(agent.secret);

  vrai.clock.advance(2 * HOUR_S);
  const { claim: successor } = await agent.checkIn();
  expect(successor.code).not.toBe(agent.claim.code);
  expect(await agent.api.checkIn(body)).toEqual({ ...first, claim: successor });

  await vrai.claim({ secret: secretOf(successor.url) });
  expect(await agent.api.checkIn(body)).toEqual({ ...first, claim: null });
});

test('the same check-in many times at once counts once, and each gets the answer', async () => {
  const { vrai, agent } = await afterOneCheckIn();
  vrai.clock.advance(HOUR_S);
  const body = checkInBody();
  const answers = await Promise.all(Array.from({ length: 12 }, () => agent.api.checkIn(body)));
  expect(answers).toEqual(Array(12).fill(answers[0]));
  expect((await vrai.anyone.getStats()).check_ins_today).toBe(2);
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [2, 2, 3600] });
});

test.runIf(POSTGRES_URL)('the same check-in at two instances at once counts once', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  const elsewhere = (await secondInstance(vrai)).client({ apiKey: agent.key });
  const body = checkInBody();
  const results = await outcomes([agent.api, elsewhere, agent.api, elsewhere].map((api) => api.checkIn(body)));
  expect(results).toEqual(Array(4).fill('ok'));
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [1, 1, 0] });
});

test('the checks come in order: key, rate limit, suspension, validation, replay, too soon', async () => {
  const { vrai, agent, body } = await afterOneCheckIn();
  await vrai.restart({ VRAI_LIMIT_SCALE: String(4 / 60) });
  const invalid = { ...body, skill_version: 'latest' };
  expect(await codeOf(agent.checkIn())).toBe('heartbeat_too_soon');
  expect(await codeOf(agent.api.checkIn({ ...body, status: [] }))).toBe('idempotency_conflict');
  expect(await codeOf(agent.api.checkIn(invalid))).toBe('invalid_field');
  await vrai.operator.suspendAgent(agent.id, { reason: 'spam' });
  expect(await codeOf(agent.api.checkIn(invalid))).toBe('agent_suspended');
  expect(await codeOf(agent.api.checkIn(invalid))).toBe('rate_limited');
  await (await vrai.strongOwnerOf(agent)).revokeKeys(agent.id);
  expect(await codeOf(agent.api.checkIn(invalid))).toBe('invalid_key');
});
