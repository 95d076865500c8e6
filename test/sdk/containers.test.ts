import { existsSync, readFileSync, statSync } from 'node:fs';
import { Agent, CredentialsError, HOUR_S } from '@vrai/sdk/node';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openVrai } from '../support/index.ts';
import { startBehindGateway } from './support/gateway.ts';
import { blocksOf, inRepo, newMachine } from './support/machine.ts';

const PRIVATE = { VRAI_ACCESS: 'private' };
const PATIENTLY = { timeout: 60_000 };

let vrai;
let team;
beforeAll(async () => {
  vrai = await openVrai({ env: PRIVATE, start: 'real' });
  team = await vrai.team('payments');
});
afterAll(() => vrai.close());

const livenessOf = async ({ id }) => (await vrai.operator.getStatus(id)).liveness;
const open = ({ handle, key }, options = {}) => Agent.open({ baseUrl: vrai.url, handle, apiKey: key, ...options });
/** Nothing can be read or made under this home, not even by root. */
const containerOf = ({ key }) => ({ env: { HOME: '/dev/null', VRAI_API_KEY: key } });

/** A clock whose sleepers wake only when told to. */
function heldClock() {
  const sleepers = [];
  return {
    now: Date.now,
    sleep: (_ms, signal) =>
      new Promise((resolve, reject) => {
        signal.throwIfAborted();
        signal.addEventListener('abort', () => reject(signal.reason));
        sleepers.push(resolve);
      }),
    /** Once the schedule and the lease both sleep. */
    settled: () => vi.waitFor(() => expect(sleepers).toHaveLength(2), PATIENTLY),
    async wake() {
      for (const wake of sleepers.splice(0)) wake();
      await this.settled();
    },
  };
}

async function startReplica(enrolled, { onError = undefined, ...options } = {}) {
  const [clock, stop] = [heldClock(), new AbortController()];
  const agent = await open(enrolled, { clock, maxRetries: 0, ...options });
  const running = agent.run({ presence: true, signal: stop.signal, onError });
  const end = () => {
    stop.abort();
    return running;
  };
  onTestFinished(end);
  await clock.settled();
  return { clock, end };
}

describe('an agent that is given its key', () => {
  test("counts another replica's check-in as a success", async () => {
    const enrolled = await team.enroll();
    expect(await (await open(enrolled)).checkIn()).not.toHaveProperty('already_made');
    expect(await (await open(enrolled)).checkIn()).toMatchObject({ already_made: true, score: { value: 200 } });
    expect(await (await open(enrolled)).checkInIfDue()).toBeNull();
  });

  test('spends no try on a start just after a check-in, so a crash loop cannot lock it out', async () => {
    const enrolled = await team.enroll();
    const paths = [];
    const watched = (request) => paths.push(new URL(request.url).pathname) && fetch(request);
    for (let start = 0; start < 3; start++) await (await startReplica(enrolled, { fetch: watched })).end();
    expect(paths.filter((path) => path.endsWith('/heartbeat'))).toHaveLength(1);
  });

  test('is refused with the key of another agent, a token, or none in a private registry', async () => {
    const [{ handle }, other] = [await team.enroll(), await team.enroll()];
    await expect(open({ handle, key: other.key })).rejects.toThrow(`belongs to ${other.handle}`);
    await expect(open({ handle, key: (await team.token('read')).token })).rejects.toThrow("not an agent's key");
    await expect(Agent.open({ ...newMachine(vrai.url).place, handle: 'outsider' })).rejects.toThrow('vrai enroll');
  });

  test('pauses and resumes', async () => {
    const enrolled = await team.enroll();
    await enrolled.api.checkIn();
    const agent = await open(enrolled);
    await agent.pause(new Date(Date.now() + HOUR_S * 1000));
    expect(await agent.status()).toMatchObject({ liveness: 'paused', team: 'payments' });
    await agent.resume();
    expect(await livenessOf(enrolled)).toBe('online');
  });

  test('rotates only into a new file, and finishes that after a lost answer', async () => {
    const { vrai, gateway } = await startBehindGateway();
    const agent = await open(await (await vrai.team()).enroll(), { baseUrl: gateway.url, maxRetries: 0 });
    await expect(agent.rotateKey()).rejects.toThrow(CredentialsError);
    await expect(agent.api.rotateKey()).rejects.toThrow('saveTo');
    await expect(agent.rotateKey({ saveTo: '/dev/null/key' })).rejects.toThrow('Cannot write');
    expect(gateway.sentTo('/rotate-key')).toEqual([]);

    const saveTo = newMachine(gateway.url).path('keys/new');
    gateway.loseAnswers('/rotate-key');
    await expect(agent.rotateKey({ saveTo })).rejects.toThrow('Could not reach');
    gateway.mend();
    await agent.rotateKey({ saveTo });
    await expect(agent.rotateKey({ saveTo })).rejects.toThrow('holds a key already');

    vrai.clock.advance(HOUR_S);
    expect(statSync(saveTo).mode & 0o777).toBe(0o600);
    expect(await vrai.client({ apiKey: readFileSync(saveTo, 'utf8') }).getMe()).toEqual(await agent.api.getMe());
  });
});

describe('presence', () => {
  test('lasts until the last of two replicas on one host has stopped', async () => {
    const enrolled = await team.enroll();
    const [first, second] = [await startReplica(enrolled), await startReplica(enrolled)];
    await first.end();
    expect(await livenessOf(enrolled)).toBe('online');
    await second.end();
    expect(await livenessOf(enrolled)).toBe('offline');
  });

  test('starts during an outage, reports it once, and comes up after it', async () => {
    const enrolled = await team.enroll();
    let isDown = true;
    const errors = [];
    const { clock } = await startReplica(enrolled, {
      fetch: (request) => (isDown ? Promise.reject(new Error('down')) : fetch(request)),
      onError: ({ name }) => errors.push(name),
    });
    await clock.wake();
    // One for the check-in, and one for both renewals.
    expect(errors).toEqual(['ConnectionError', 'ConnectionError']);
    isDown = false;
    await clock.wake();
    expect(await livenessOf(enrolled)).toBe('online');
  });
});

test('SIGTERM ends the lease and then a busy program whose libraries listen for it too', async () => {
  const enrolled = await team.enroll();
  const script = `import { Agent } from '${inRepo('sdk/dist/node.js')}';
    const agent = await Agent.adopt({ handle: '${enrolled.handle}', apiKey: process.env.KEY });
    setInterval(() => {}, 1000);
    await agent.run({ presence: true, onCheckIn: () => console.log('Running') });`;
  const { child, done, printed } = newMachine(vrai.url).start('node', ['--input-type=module', '-e', script], {
    env: { KEY: enrolled.key },
  });
  await printed(/Running/);
  child.kill('SIGTERM');
  await done;
  expect([child.signalCode, await livenessOf(enrolled)]).toEqual(['SIGTERM', 'offline']);
});

describe('the page on containers', () => {
  const samples = blocksOf(readFileSync(inRepo('docs/containers.md'), 'utf8'));
  const sample = (name) => samples.find(({ language }) => language === name).code;
  const script = sample('js').replace('@vrai/sdk/node', inRepo('sdk/dist/node.js'));
  const [command, ...args] = sample('sh').trim().split(' ');

  test('has a Python agent of 20 lines', () => {
    expect(sample('python').trimEnd().split('\n').length).toBeLessThanOrEqual(20);
  });

  test.each([
    ['ledger', 'node', ['--input-type=module', '-e', script], null],
    ['sidecar', command, args, 0],
    ['snake', 'python3', ['-c', sample('python')], 0],
  ])('runs %s with %s and no home, and SIGTERM ends its lease', async (handle, program, programArgs, code) => {
    const enrolled = await team.enroll(handle);
    const { child, done } = newMachine(vrai.url).start(program, programArgs, containerOf(enrolled));
    await vi.waitFor(async () => {
      expect(await vrai.context.store.read.prisma.presence.count({ where: { agentId: enrolled.id } })).toBe(1);
      expect((await vrai.operator.getScore(handle, { fresh: true })).last_check_in_at).not.toBeNull();
    }, PATIENTLY);
    child.kill('SIGTERM');
    expect(await done).toMatchObject({ code, stderr: expect.not.stringMatching(/error|warning/i) });
    expect(await livenessOf(enrolled)).toBe('offline');
  });
});

test('the command works from VRAI_API_KEY with no home', async () => {
  const enrolled = await team.enroll();
  const machine = newMachine(vrai.url);
  const run = (line) => machine.json(line, containerOf(enrolled));
  await enrolled.checkIn();
  expect(await run('check-in')).toMatchObject({ exit: 0, already_made: true });
  expect(await run('pause 2h')).toMatchObject({ exit: 0, liveness: 'paused' });
  expect(await run('status')).toMatchObject({ handle: enrolled.handle, liveness: 'paused', team: 'payments' });
  expect(await run('resume')).toMatchObject({ exit: 0, liveness: 'online' });
  expect(await run('rotate-key')).toMatchObject({ exit: 3, error: { message: expect.stringContaining('--save-to') } });
  expect(await run('rotate-key --save-to new-key')).toMatchObject({ exit: 0 });
  expect(existsSync(machine.path('new-key'))).toBe(true);
});

test('the key in the environment goes to no server but VRAI_URL', async () => {
  const { gateway } = await startBehindGateway();
  await newMachine(vrai.url).vrai(`search --url ${gateway.url}`, containerOf(await team.enroll()));
  expect(gateway.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test('a user with no home and no key is told what to set', async () => {
  const machine = newMachine(vrai.url);
  machine.write('homeless.cjs', "require('node:os').homedir = () => { throw new Error('uv_os_homedir'); };");
  const env = { NODE_OPTIONS: '--require ./homeless.cjs' };
  expect(await machine.json('status', { env })).toMatchObject({
    exit: 3,
    error: { message: expect.stringMatching(/no home folder.*VRAI_API_KEY/) },
  });
  expect((await machine.json('skill install', { env })).error.message).toContain('Name a folder');
  expect((await machine.json('status', { env: { ...env, VRAI_API_KEY: (await team.enroll()).key } })).exit).toBe(0);
});
