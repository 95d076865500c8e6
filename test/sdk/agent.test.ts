import { existsSync, mkdirSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { Agent, CredentialsError, DAY_S, NotFromVraiError, savedHandles } from '@vrai/sdk/node';
import { describe, expect, test } from 'vitest';
import { codeOf, secretOf, startVrai } from '../support/index.ts';
import { startBehindGateway } from './support/gateway.ts';
import { newMachine } from './support/machine.ts';

const HANDLE = 'tide-reader';

async function setUp() {
  const { vrai, gateway } = await startBehindGateway();
  const machine = newMachine(gateway.url);
  const open = (options = {}) => Agent.open({ ...machine.place, handle: HANDLE, maxRetries: 0, ...options });
  const files = () => readdirSync(machine.path(machine.fileOf(HANDLE, '.')));
  const idOf = async (agent) => (await agent.api.getMe()).agent_id;
  return { vrai, gateway, machine, open, files, idOf };
}

describe('opening an agent', () => {
  test('registers once, keeps the key private, and then resumes even while Vrai is down', async () => {
    const { gateway, machine, open, files } = await setUp();
    const agent = await open({ description: 'Reads tides.' });
    expect(await agent.api.getMe()).toMatchObject({ handle: HANDLE, untrusted_description: 'Reads tides.' });
    expect(files()).toEqual(['credentials']);
    const paths = [agent.credentialsFile, machine.path(machine.fileOf(HANDLE, '.')), machine.place.home];
    expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700, 0o700]);

    gateway.meddle = () => 'drop';
    expect([agent.isNew, (await open()).isNew]).toEqual([true, false]);
    expect(gateway.sentTo('/register')).toHaveLength(1);
  });

  test('keeps apart two handles, and one handle on two servers', async () => {
    const { machine, open, idOf } = await setUp();
    const other = await startVrai();
    const agents = [await open(), await open({ handle: 'harbor-pilot' }), await open({ baseUrl: other.url })];
    expect(new Set(await Promise.all(agents.map(idOf))).size).toBe(3);
    expect(await savedHandles(machine.place)).toEqual(['harbor-pilot', HANDLE]);
    await expect(Agent.resume(machine.place)).rejects.toThrow(`harbor-pilot, ${HANDLE}`);
    expect((await Agent.resume({ ...machine.place, baseUrl: other.url })).handle).toBe(HANDLE);
  });

  test('from several places at once registers it once', async () => {
    const { gateway, open, idOf } = await setUp();
    const agents = await Promise.all([open(), open(), open()]);
    expect(new Set(await Promise.all(agents.map(idOf))).size).toBe(1);
    expect(gateway.sentTo('/register')).toHaveLength(1);
  });

  test.each([
    ['the home is a file', (machine) => machine.write('.vrai', '')],
    [
      'the file is a folder',
      (machine) => mkdirSync(machine.path(machine.fileOf(HANDLE, 'credentials')), { recursive: true }),
    ],
    ['the file is damaged', (machine) => machine.write(machine.fileOf(HANDLE, 'credentials'), 'vrai_sk_cut')],
  ])('asks for no key when %s', async (_name, damage) => {
    const { gateway, machine, open } = await setUp();
    damage(machine);
    await expect(open()).rejects.toBeInstanceOf(CredentialsError);
    expect(gateway.requests).toEqual([]);
  });

  test.each(['../escape', 'Tide', 'ab', 'a--b', 'tide\n', undefined])(
    'refuses the handle %j before making a folder',
    async (handle) => {
      const machine = newMachine('http://localhost:9');
      await expect(Agent.open({ ...machine.place, handle })).rejects.toThrow(/A handle is 3 to 32/);
      expect(existsSync(machine.place.home)).toBe(false);
    },
  );

  test('registers afresh after the agent was deleted, and keeps a copy of the old key', async () => {
    const { vrai, machine, open, files } = await setUp();
    await (await open()).checkIn();
    const oldKey = machine.keyOf(HANDLE);
    vrai.clock.advance(8 * DAY_S);
    await vrai.operator.runJobs();
    expect((await open()).isNew).toBe(true);
    expect(machine.keyOf(HANDLE)).not.toBe(oldKey);
    expect(files()).toEqual(['credentials', expect.stringContaining('.old-'), 'expected-check-in']);
    expect(machine.read(machine.fileOf(HANDLE, files()[1]))).toContain(oldKey);
  });

  test("reports a key that the owner replaced, and adopts the new one but no other agent's", async () => {
    const { vrai, machine, open, idOf } = await setUp();
    const agent = await open();
    const { agent_id: id, claim } = await agent.api.getMe();
    await vrai.claim({ secret: secretOf(claim.url) });
    const owner = vrai.client({
      fetch: (request) =>
        fetch(request, { headers: { ...Object.fromEntries(request.headers), origin: machine.place.baseUrl } }),
    });
    await owner.signInWithLink({ secret: secretOf((await vrai.operator.createRecoveryLink(id)).url) });
    const { api_key: apiKey } = await owner.replaceKey(id);
    expect(await codeOf(open())).toBe('invalid_key');

    const adopt = (key) => Agent.adopt({ ...machine.place, handle: HANDLE, apiKey: key });
    await expect(adopt((await vrai.register('stranger')).key)).rejects.toThrow('belongs to stranger');
    await adopt(`\ufeff ${apiKey}\r\n`);
    expect(await idOf(agent)).toBe(id);
  });
});

describe('a lost answer', () => {
  test('to a registration is recovered, with the details given since', async () => {
    const { vrai, gateway, open, files } = await setUp();
    gateway.loseAnswers('/register');
    await expect(open({ description: 'First.' })).rejects.toThrow('Could not reach');
    const { agent_id } = await vrai.anyone.getAgent(HANDLE);
    gateway.mend();
    const agent = await open({ description: 'Second.' });
    expect(await agent.api.getMe()).toMatchObject({ agent_id, untrusted_description: 'Second.' });
    expect(files()).toEqual(['credentials']);
  });

  test('to a registration that was wrong anyway does not block a corrected one', async () => {
    const { gateway, open } = await setUp();
    gateway.loseAnswers('/register');
    await expect(open({ description: 'x'.repeat(281) })).rejects.toThrow('Could not reach');
    gateway.mend();
    expect((await open({ description: 'Short.' })).isNew).toBe(true);
  });

  test.each([
    ['registration', '/register', ['register', HANDLE]],
    ['rotation', '/rotate-key', ['rotate-key']],
  ])('is recovered after the process is killed during %s', async (name, path, command) => {
    const { vrai, gateway, machine, open, files } = await setUp();
    if (name === 'rotation') await open();
    const { child, done } = machine.start('vrai', command);
    gateway.loseAnswers(path, () => child.kill('SIGKILL') && done);
    await done;
    gateway.mend();
    // Spares the test the seconds after which the dead process's lock goes stale.
    utimesSync(machine.path(machine.fileOf(HANDLE, 'credentials.lock')), 0, 0);

    vrai.clock.advance(599);
    const agent = await open();
    vrai.clock.advance(3600);
    expect(await agent.checkIn()).toMatchObject({ notices: [] });
    expect(files().sort()).toEqual(['credentials', 'expected-check-in', 'last-check-in.json', 'next-check-in']);
  });
});

describe('rotation', () => {
  test('is saved however it is asked for, and other instances follow it', async () => {
    const { vrai, machine, open } = await setUp();
    const [one, other] = [await open(), await open()];
    const keys = [machine.keyOf(HANDLE)];
    expect(await one.rotateKey()).toEqual({ previous_key_expires_at: '2026-11-02T10:25:00Z' });
    keys.push(machine.keyOf(HANDLE));
    await Promise.all([one.api.rotateKey(), other.rotateKey()]);
    expect(new Set([...keys, machine.keyOf(HANDLE)]).size).toBe(3);
    vrai.clock.advance(3600);
    expect(await other.checkIn()).toMatchObject({ notices: [] });
  });

  test.each([[{ json: { api_key: 'x\ny', previous_key_expires_at: '' } }], [502]])(
    'keeps the key on the answer %j',
    async (reply) => {
      const { gateway, machine, open } = await setUp();
      const agent = await open();
      const key = machine.keyOf(HANDLE);
      gateway.meddle = () => reply;
      await expect(agent.rotateKey()).rejects.toBeInstanceOf(NotFromVraiError);
      expect(machine.keyOf(HANDLE)).toBe(key);
    },
  );
});
