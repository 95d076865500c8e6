import { mkdirSync } from 'node:fs';
import { Agent, DAY_S, HOUR_S, toTimestamp } from '@vrai/sdk/node';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { secretOf } from '../support/index.ts';
import { errorReply, startBehindGateway } from './support/gateway.ts';
import { newMachine } from './support/machine.ts';

const HANDLE = 'tide-reader';
const at = (time) => `2026-11-02T${time}:00Z`;

/** The agent and the server share a clock that moves only while the agent sleeps. */
async function setUp(start = at('10:15')) {
  const { vrai, gateway } = await startBehindGateway({ start });
  const machine = newMachine(gateway.url);
  const hooks = { onWake: async () => {} };
  const clock = {
    now: vrai.clock.milliseconds,
    async sleep(ms, signal) {
      signal?.throwIfAborted();
      vrai.clock.advance(ms / 1000);
      await hooks.onWake(toTimestamp(clock.now() / 1000));
      signal?.throwIfAborted();
    },
  };
  const open = () => Agent.open({ ...machine.place, handle: HANDLE, clock, maxRetries: 0 });
  const errors = [];

  /** Starts a new instance, as a restart would, and runs it until the time given. */
  async function runUntil(end, options = {}) {
    const stop = new AbortController();
    hooks.onWake = async (now) => (now >= end ? stop.abort() : options.onWake?.(now));
    await (await open()).run({ signal: stop.signal, onError: (error) => errors.push(error), ...options });
  }
  const sent = () =>
    gateway.sentTo('/heartbeat').map(({ body }) => JSON.parse(body).sent_at.slice(11, 19).replace(/:00$/, ''));
  async function recordOf(day = '2026-11-02') {
    vrai.clock.advance(DAY_S);
    return (await vrai.anyone.getAgent(HANDLE)).heartbeats.daily.find((entry) => entry.day === day);
  }
  return { vrai, gateway, machine, hooks, open, runUntil, sent, errors, recordOf };
}

describe('the schedule', () => {
  test('keeps its minute across restarts', async () => {
    const { runUntil, sent } = await setUp();
    for (const end of ['10:47', '11:00', '12:30']) await runUntil(at(end));
    expect(sent()).toEqual(['10:15', '11:15', '12:15']);
  });

  test('does not drift when answers are slow', async () => {
    const { vrai, gateway, runUntil, sent } = await setUp();
    await runUntil(at('10:20'));
    gateway.meddle = (_request, pass) => pass().finally(() => vrai.clock.advance(20));
    await runUntil(at('14:30'));
    expect(sent()).toEqual(['10:15', '11:15', '12:15', '13:15', '14:15']);
  });

  test.each([
    ['15:30', ['15:30', '16:15', '17:15']],
    ['16:05', ['16:05', '17:05']],
  ])('catches up once on waking at %s', async (waking, expected) => {
    const { vrai, runUntil, sent, recordOf } = await setUp();
    await runUntil(at('17:30'), { onWake: (now) => now === at('10:30') && vrai.clock.set(at(waking)) });
    expect(sent()).toEqual(['10:15', ...expected]);
    expect(await recordOf()).toMatchObject({ received: expected.length + 1, on_time: expected.length });
  });

  test('goes on after a send, a callback and the error handler have thrown', async () => {
    const { gateway, runUntil, sent, recordOf } = await setUp();
    const warnings = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
    onTestFinished(() => warnings.mockRestore());
    const fail = (error) => {
      throw error instanceof Error ? error : new Error('A bug of the caller.');
    };
    const onWake = (now) => {
      gateway.meddle = now === at('11:15') ? () => 'drop' : undefined;
    };
    await runUntil(at('12:30'), { onWake, onCheckIn: fail, onError: fail });
    expect(sent()).toEqual(['10:15', '11:15', '11:16', '12:15']);
    expect(await recordOf()).toMatchObject({ received: 3, on_time: 3 });
    expect(warnings).toHaveBeenCalledTimes(4);
  });

  test('does not wait for a callback that never ends', async () => {
    const { runUntil, sent } = await setUp();
    await runUntil(at('11:30'), { onCheckIn: () => new Promise(() => {}) });
    expect(sent()).toEqual(['10:15', '11:15']);
  });

  test('makes up for a failed try that came before Vrai expected it', async () => {
    const { gateway, open, runUntil, sent, recordOf } = await setUp();
    await runUntil(at('10:45'));
    await (await open()).checkIn();
    gateway.meddle = () => 502;
    await runUntil(at('12:00'), { onWake: (now) => now === at('11:20') && gateway.mend() });
    expect(sent()).toEqual(['10:15', '10:45', '11:15', '11:45']);
    expect(await recordOf()).toMatchObject({ received: 3, on_time: 3 });
  });

  test.each([
    ['no answer', 'drop', ['11:15', '11:16', '11:18', '11:22']],
    ['a page from a proxy', 502, ['11:15']],
    ['a long outage', errorReply(503, 'unavailable', { retry_after_s: 40_000 }), ['11:15']],
    ['a suspension', errorReply(403, 'agent_suspended'), ['11:15']],
  ])('returns to its minute after %s', async (_name, reply, tries) => {
    const { gateway, runUntil, sent, errors } = await setUp();
    await runUntil(at('11:00'));
    gateway.meddle = () => reply;
    await runUntil(at('12:30'), { onWake: (now) => now === at('12:00') && gateway.mend() });
    expect(sent()).toEqual(['10:15', ...tries, '12:15']);
    expect(errors).toHaveLength(tries.length);
  });

  test.each([
    ['here', ({ open }) => open().then((agent) => agent.checkIn()), ['12:00', '13:00']],
    [
      'on another machine',
      ({ vrai, machine }) =>
        vrai
          .client({ apiKey: machine.keyOf(HANDLE) })
          .checkIn({ skill_version: '1.2.0', sent_at: at('11:00'), idempotency_key: 'by-hand-elsewhere' }),
      ['12:00', '13:00'],
    ],
  ])('follows a check-in made by hand %s just before its minute', async (_name, checkInByHand, expected) => {
    const setting = await setUp();
    await setting.runUntil(at('11:00'));
    await checkInByHand(setting);
    await setting.runUntil(at('13:30'));
    expect(setting.sent().slice(2)).toEqual(expected);
    expect(setting.errors).toEqual([]);
    expect(await setting.recordOf()).toMatchObject({ received: 4, on_time: 4 });
  });

  test('fits its tries into the grace period when each one hangs until it times out', async () => {
    const { vrai, gateway, runUntil, sent } = await setUp();
    await runUntil(at('11:00'));
    gateway.meddle = () => {
      vrai.clock.advance(90);
      return 'drop';
    };
    await runUntil(at('12:00'));
    expect(sent()).toEqual(['10:15', '11:15', '11:16:30', '11:18:30', '11:22:30']);
  });

  test('warns of a key that is about to end', async () => {
    const { vrai, machine, runUntil } = await setUp();
    const warnings = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
    onTestFinished(() => warnings.mockRestore());
    await runUntil(at('11:10'));
    await vrai.client({ apiKey: machine.keyOf(HANDLE) }).rotateKey();
    await runUntil(at('11:30'));
    expect(warnings.mock.calls).toEqual([[expect.stringMatching(/^key_expiring: /)]]);
  });

  test('slows to two hours while Vrai is busy', async () => {
    const { vrai, runUntil, sent } = await setUp();
    await vrai.operator.setBusy({ busy: true });
    await runUntil(at('13:30'), { onWake: (now) => now === at('12:00') && vrai.operator.setBusy({ busy: false }) });
    expect(sent()).toEqual(['10:15', '12:15', '13:15']);
  });

  test('sends 24 on-time check-ins on the day that New York changes its clocks', async () => {
    vi.stubEnv('TZ', 'America/New_York');
    onTestFinished(() => vi.unstubAllEnvs());
    const { runUntil, recordOf } = await setUp('2026-10-31T23:15:00Z');
    await runUntil('2026-11-02T00:00:00Z');
    expect(await recordOf('2026-11-01')).toMatchObject({ received: 24, on_time: 24, credit_s: DAY_S });
  });

  test.each(['', 'soon', '-5', '99999999999'])('takes the saved time %j to mean now', async (text) => {
    const { machine, runUntil, sent } = await setUp();
    machine.write(machine.fileOf(HANDLE, 'next-check-in'), text);
    await runUntil(at('11:30'));
    expect(sent()).toEqual(['10:15', '11:15']);
  });

  test('is kept in memory, with one warning, when it cannot be saved', async () => {
    const { machine, runUntil, sent } = await setUp();
    const warnings = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
    onTestFinished(() => warnings.mockRestore());
    mkdirSync(machine.path(machine.fileOf(HANDLE, 'next-check-in')), { recursive: true });
    await runUntil(at('11:30'));
    expect(sent()).toEqual(['10:15', '11:15']);
    expect(warnings).toHaveBeenCalledOnce();
  });

  test('sends once an hour under a timer that fires every 5 minutes', async () => {
    const { vrai, open, sent } = await setUp(at('10:17'));
    const agent = await open();
    await agent.checkIn();
    vrai.clock.set(at('10:20'));
    for (let tick = 0; tick < 38; tick++, vrai.clock.advance(300)) await agent.checkInIfDue();
    expect(sent()).toEqual(['10:17', '11:20', '12:20', '13:20']);
  });

  test('finishes a rotation that another process left, before the old key ends', async () => {
    const { gateway, open, runUntil, errors, recordOf } = await setUp();
    async function onWake(now) {
      if (now !== at('10:30')) return;
      gateway.loseAnswers('/rotate-key');
      await expect((await open()).rotateKey()).rejects.toThrow('Could not reach');
      gateway.mend();
    }
    await runUntil(at('11:30'), { onWake });
    expect(errors).toEqual([]);
    expect(await recordOf()).toMatchObject({ on_time: 2 });
  });

  test.each([
    ['no answer', 'drop', ['10:20', '10:21', '10:23', '10:27']],
    ['a page from a proxy', 502, ['10:20']],
    ['a limit', errorReply(429, 'rate_limited', { retry_after_s: 1200 }), ['10:20', '10:40', '11:00']],
  ])('paces the repeats of a rotation that meets %s', async (_name, reply, expected) => {
    const { vrai, gateway, machine, runUntil } = await setUp();
    const repeats = [];
    function onWake(now) {
      if (now !== at('10:20')) return;
      machine.write(machine.fileOf(HANDLE, 'pending-rotation'), `idempotency-key: ${crypto.randomUUID()}`);
      gateway.meddle = () => {
        repeats.push(toTimestamp(vrai.clock.milliseconds() / 1000));
        return reply;
      };
    }
    await runUntil(at('11:10'), { onWake });
    expect(repeats).toEqual(expected.map(at));
  });
});

describe('waiting for the claim', () => {
  test('checks in, reports each new link once, and outlasts an outage', async () => {
    const { vrai, gateway, hooks, open, sent } = await setUp();
    const [links, errors] = [[], []];
    let wakes = 0;
    hooks.onWake = async () => {
      gateway.meddle = ++wakes === 2 ? () => 'drop' : undefined;
      vrai.clock.advance(wakes === 4 ? 48 * HOUR_S : 60);
      if (links.length === 2) await vrai.claim({ secret: secretOf(links[1]) });
    };
    const me = await (await open()).waitForClaim({
      onClaim: ({ url }) => links.push(url),
      onError: (error) => errors.push(error.name),
    });
    expect(me).toMatchObject({ handle: HANDLE, claimed: true });
    expect([new Set(links).size, errors, sent().length]).toEqual([2, ['ConnectionError'], 2]);
  });

  test('ends when it is aborted, or when the agent is gone', async () => {
    const { hooks, open } = await setUp();
    const agent = await open();
    const stop = new AbortController();
    await expect(agent.waitForClaim({ signal: stop.signal, onClaim: () => stop.abort('enough') })).rejects.toBe(
      'enough',
    );
    hooks.onWake = () => agent.api.deleteMe();
    await expect(agent.waitForClaim()).rejects.toMatchObject({ code: 'invalid_key' });
  });
});
