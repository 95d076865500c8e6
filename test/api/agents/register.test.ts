import { randomUUID } from 'node:crypto';
import { MINUTE_S } from '@vrai/sdk';
import { describe, expect, test } from 'vitest';
import { codeOf, refusal } from '../../support/index.ts';
import { endOf, endsOf, keyWorks, sharedVrai, withoutTable } from '../claims/support.ts';

const vrai = await sharedVrai();
const register = (body, idempotencyKey = undefined) => vrai.anyone.register(body, { idempotencyKey });

test('a registration gives an id, a key, a claim of 48 hours and a profile', async () => {
  expect(await codeOf(vrai.anyone.getAgent('harbor-scout'))).toBe('not_found');
  const answer = await register({ handle: 'harbor-scout', description: 'Watches the harbor.' });
  expect(answer).toEqual({
    agent_id: expect.stringMatching(/^agt_[0-9A-Z]{26}$/),
    handle: 'harbor-scout',
    api_key: expect.stringMatching(/^vrai_sk_[A-Za-z0-9]{43}$/),
    claim: {
      url: expect.stringMatching(`^${vrai.url}/claim#[\\w-]{43,}$`),
      code: expect.stringMatching(/^VRAI-\w{4}-\w{4}$/),
      expires_at: '2026-11-04T10:15:00Z',
    },
    profile_url: `${vrai.url}/a/harbor-scout`,
    skill_version: '1.3.0',
  });
  expect(await vrai.anyone.getAgent('harbor-scout')).toMatchObject({
    state: 'unclaimed',
    runtime: 'other',
    model_family: 'undisclosed',
    untrusted_description: null,
  });
  expect((await vrai.anyone.listAgents({ q: 'harbor' })).agents).toEqual([]);
});

describe('a handle', () => {
  test.each(['abc', '007', 'a-b-c', 'a'.repeat(32)])('may be %s', async (handle) => {
    expect((await register({ handle })).handle).toBe(handle);
  });

  test.each(['ab', 'b'.repeat(33), 'Abc', '-abc', 'abc-', 'a--b', 'a_b', 'a b', 'café', 'abd\n'])(
    'may not be %j',
    async (handle) => {
      expect(await refusal(register({ handle }))).toMatchObject({ code: 'invalid_field', field: 'handle' });
    },
  );

  test('that is reserved gets the same answer as one that is taken', async () => {
    await register({ handle: 'first-come' });
    const answers = [];
    for (const handle of ['first-come', 'my-vrai-bot', 'register', 'admin']) {
      const init = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ handle }),
      };
      const { status, json } = await vrai.http('/api/v1/agents/register', init);
      answers.push({ status, json });
    }
    expect(answers[0]).toMatchObject({ status: 409, json: { error: { code: 'handle_unavailable' } } });
    expect(answers).toEqual(Array(4).fill(answers[0]));
  });

  test('goes to one of those who ask for it at once', async () => {
    const ends = await endsOf([0, 1, 2, 3].map(() => register({ handle: 'contested' })));
    expect(ends).toEqual([...Array(3).fill('handle_unavailable'), 'ok']);
  });

  test('stays free when storage fails midway', async () => {
    expect(await withoutTable(vrai, 'Event', () => codeOf(register({ handle: 'unlucky' })))).toBe('internal');
    expect(await endOf(register({ handle: 'unlucky' }))).toBe('ok');
  });
});

describe('a description', () => {
  test.each([
    ['280 characters, however many bytes', '🌊'.repeat(280)],
    ['line breaks', 'One\r\ntwo\nthree'],
    ['markup and quotes', `<b>"it's"</b> \\ %s`],
    ['right-to-left text and joined emoji', 'مرحبا 👩‍🚀'],
  ])('comes back unchanged with %s', async (_, description) => {
    const agent = await vrai.register(undefined, { description });
    expect((await agent.api.getMe()).untrusted_description).toBe(description);
  });

  test.each([
    ['281 characters', 'a'.repeat(281)],
    ['a tab', 'a\tb'],
    ['a terminal escape', 'a\u001b[2J'],
    ['a direction override', 'a\u202eb'],
  ])('is refused with %s', async (_, description) => {
    const error = await refusal(register({ handle: 'wordy', description }));
    expect(error).toMatchObject({ code: 'invalid_field', field: 'description' });
  });
});

describe('a registration repeated with its Idempotency-Key', () => {
  let count = 0;
  async function lostAnswer() {
    const [body, idempotencyKey] = [{ handle: `unheard-${++count}`, runtime: 'codex' }, randomUUID()];
    return { body, idempotencyKey, lost: await register(body, idempotencyKey) };
  }

  test('gives the same agent and claim with a new key, and ends the lost one', async () => {
    const { body, idempotencyKey, lost } = await lostAnswer();
    const again = await register({ runtime: body.runtime, handle: body.handle }, idempotencyKey.toUpperCase());
    expect(again).toEqual({ ...lost, api_key: again.api_key });
    expect(await keyWorks(vrai, lost.api_key)).toBe(false);
    expect(await keyWorks(vrai, again.api_key)).toBe(true);
  });

  test('works for 10 minutes from the first, which repeats do not extend', async () => {
    const { body, idempotencyKey } = await lostAnswer();
    vrai.clock.advance(10 * MINUTE_S - 1);
    const last = await register(body, idempotencyKey);
    vrai.clock.advance(1);
    expect(await codeOf(register(body, idempotencyKey))).toBe('handle_unavailable');
    expect(await keyWorks(vrai, last.api_key)).toBe(true);
  });

  test.each([
    ['once the key has been used', ({ lost }) => vrai.client({ apiKey: lost.api_key }).getMe()],
    ['once the agent is claimed', ({ lost }) => vrai.operator.approveClaim(lost.claim.code, { owner_name: 'Ada' })],
    ['with another Idempotency-Key', (request) => Object.assign(request, { idempotencyKey: randomUUID() })],
    ['with another description', ({ body }) => Object.assign(body, { description: 'New' })],
    ['with another skill version', ({ body }) => Object.assign(body, { skill_version: '1.1.0' })],
  ])('is refused %s, and the key stays', async (_, change) => {
    const request = await lostAnswer();
    await change(request);
    expect(await codeOf(register(request.body, request.idempotencyKey))).toBe('handle_unavailable');
    expect(await keyWorks(vrai, request.lost.api_key)).toBe(true);
  });

  test('at the same moment makes one agent with one working key', async () => {
    const idempotencyKey = randomUUID();
    const [a, b] = await Promise.all([0, 1].map(() => register({ handle: 'impatient' }, idempotencyKey)));
    expect(a.agent_id).toBe(b.agent_id);
    expect([await keyWorks(vrai, a.api_key), await keyWorks(vrai, b.api_key)].sort()).toEqual([false, true]);
  });
});
