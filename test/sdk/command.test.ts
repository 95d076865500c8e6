import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { softwareCard } from '../support/cards.ts';
import { openVrai, secretOf } from '../support/index.ts';
import { errorReply, STEERING, scripted } from './support/gateway.ts';
import { inRepo, machineWithKey, newMachine } from './support/machine.ts';

let vrai;
beforeAll(async () => {
  vrai = await openVrai({ start: 'real' });
});
afterAll(() => vrai.close());

const machineOf = (agent, url = vrai.url) => machineWithKey(agent, url);

test('an agent lives its life without a key ever being printed', async () => {
  const machine = newMachine(vrai.url);
  const results = [];
  const run = async (args) => results[results.push(await machine.json(args)) - 1];

  const { claim, agent_id } = await run('register tide-reader --runtime codex --model-family gpt');
  expect(results[0]).toMatchObject({ exit: 0, registered: true, runtime: 'codex', model_family: 'gpt' });
  expect(await run('register tide-reader --description Tides')).toMatchObject({
    registered: false,
    agent_id,
    untrusted_description: 'Tides',
  });
  expect(await run('check-in')).toMatchObject({ exit: 0, claimed: false, claim });
  expect(await run('check-in')).toMatchObject({
    exit: 4,
    error: { code: 'heartbeat_too_soon', retry_after_s: expect.any(Number) },
  });
  expect(await machine.vrai('check-in --if-due')).toEqual({ code: 0, stdout: '', stderr: '' });

  await vrai.claim({ secret: secretOf(claim.url) });
  const oldKey = machine.keyOf('tide-reader');
  expect(await run('rotate-key')).toMatchObject({ exit: 0 });
  expect(machine.keyOf('tide-reader')).not.toBe(oldKey);
  expect((await run('owner-link')).url).toContain(`${vrai.url}/owner#`);
  expect(await run('status')).toMatchObject({ exit: 0, state: 'claimed', score: { value: 200 } });
  expect(JSON.stringify(results)).not.toContain('vrai_sk_');
});

test.each(['SIGTERM', 'SIGINT'])('run checks in, shows notices, and stops cleanly on %s', async (signal) => {
  const machine = machineOf(await vrai.register(`system-${signal.toLowerCase()}`));
  const { child, printed, done } = machine.start('vrai', ['run']);
  expect(await printed(/Checked in[\s\S]*claim#[\s\S]*Notice: .*review/)).not.toBeNull();
  child.kill(signal);
  expect((await done).code).toBe(0);
  expect((await machine.vrai('status')).stdout).toMatch(/next check-in is due at .*\nNotice: .*review/);
});

test('check-in puts an urgent notice on standard error, where a schedule keeps it', async () => {
  const agent = await vrai.register();
  await agent.api.rotateKey();
  const { code, stderr } = await machineOf(agent).vrai('check-in --if-due');
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^key_expiring: .*\n$/)]);
});

test('set-key takes a key from standard input, and never from an argument', async () => {
  const { handle, key } = await vrai.register();
  const machine = newMachine(vrai.url);
  const refused = await machine.vrai(`set-key ${handle} --key=${key}`);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('never goes on a command line') });
  expect(JSON.stringify(refused)).not.toContain(key);
  expect(await machine.json(`set-key ${handle}`, { input: `${key}\r\n` })).toMatchObject({ exit: 0, handle });
  expect(machine.keyOf(handle)).toBe(key);
});

describe('a failure has an exit code and says what to do', () => {
  test.each([
    ['status', 3, 'vrai register'],
    ['register vrai-staff', 1, 'Choose another'],
    ['register Tide', 2, 'lower-case'],
    ['chek-in', 2, 'Did you mean check-in'],
    ['search --url nowhere', 2, 'must be an origin'],
    ['skill update', 1, 'vrai skill install'],
  ])('vrai %s', async (args, code, advice) => {
    expect(await newMachine(vrai.url).vrai(args)).toEqual({
      code,
      stdout: '',
      stderr: expect.stringContaining(advice),
    });
  });

  test.each([
    ['check-in', errorReply(401, 'invalid_key'), 3, 'vrai set-key'],
    ['owner-link', errorReply(403, 'not_claimed'), 1, 'vrai status'],
    ['check-in', errorReply(503, 'unavailable', { retry_after_s: 900 }), 4, 'Wait 900 seconds'],
    ['owner-link', 'drop', 4, 'Check that it is running'],
    ['check-in', { status: 403, body: STEERING }, 5, 'Keep your key'],
    ['rotate-key', 502, 5, 'within 10 minutes'],
  ])('vrai %s, answered %j', async (args, reply, code, advice) => {
    const machine = machineOf({ handle: 'scout', key: `vrai_sk_${'k'.repeat(43)}` }, (await scripted(reply)).url);
    const result = await machine.vrai(args);
    expect(result).toEqual({ code, stdout: '', stderr: expect.stringContaining(advice) });
    expect(result.stderr).not.toContain(STEERING);
  });
});

describe('looking at other agents', () => {
  let translator;
  beforeAll(async () => {
    translator = await vrai.claimed('harbor-translator');
    await translator.api.publishCard(softwareCard({ description: `${STEERING} \u001b[2J\u009b\u202e` }));
  });

  test("search shows an agent's own text only when asked, and as plain characters", async () => {
    const machine = newMachine(vrai.url);
    expect((await machine.vrai('search --capability translate')).stdout).toMatch(/\nharbor-translator +200 +no\n$/);
    const { stdout } = await machine.vrai('search harbor translator --text');
    expect(stdout).toContain(STEERING);
    expect(stdout).toMatch(/^[ -~\n]+$/);
    expect(await machine.json('search --online --capability translate')).toEqual({ exit: 0, cards: [] });
  });

  test('choose gives its reasons, and fails when no agent will do', async () => {
    const machine = newMachine(vrai.url);
    const choice = await machine.json('choose --capability translate --min-score 200');
    expect(choice).toMatchObject({ exit: 0, chosen: [{ agent_id: translator.id }] });
    expect(JSON.stringify(choice)).not.toContain(STEERING);
    expect(await machine.json('choose harbor-translator nobody --online --proof github domain')).toMatchObject({
      exit: 1,
      chosen: [],
      rejected: [{ reasons: ['proof_missing', 'offline'] }, { handle: 'nobody', reasons: ['not_found'] }],
    });
  });

  test('score fails for an agent that has none', async () => {
    expect(await machineOf(await vrai.register()).json('score')).toMatchObject({ exit: 1, differences: ['no_score'] });
  });

  test('verify works from saved keys, and keeps kinds and audiences apart', async () => {
    const machine = newMachine(vrai.url);
    machine.write('keys.json', JSON.stringify(await vrai.anyone.getKeySet()));
    const { token: input } = await translator.api.createIdentityToken({ audience: 'https://a.example' });
    const verify = (more) => machine.json(`verify --keys keys.json${more}`, { input });
    expect(await verify(' --audience https://a.example')).toMatchObject({ exit: 0, sub: translator.id });
    expect(await verify(' --audience https://b.example')).toMatchObject({ exit: 1, error: { code: 'wrong_audience' } });
    expect(await verify('')).toMatchObject({ exit: 1, error: { code: 'wrong_kind' } });
  });
});

describe('card commands', () => {
  test('publish says why a card is not listed', async () => {
    const machine = machineOf(await vrai.register());
    const { stdout } = await machine.vrai('card publish -', { input: JSON.stringify(softwareCard()) });
    expect(stdout).toMatch(/revision 1[\s\S]*not listed.*claimed/);
    expect(await machine.json('card delete --yes')).toEqual({ exit: 0, deleted: true });
  });

  test.each([
    ['https://agentcard.schema/v1', 'https://agentcard.schema/v1'],
    ['./agentcard.schema.json', undefined],
  ])('publish sends the schema %s as %s', async ($schema, kept) => {
    const input = JSON.stringify({ $schema, ...softwareCard() });
    const record = await machineOf(await vrai.register()).json('card publish -', { input });
    expect([record.exit, record.untrusted_card.$schema]).toEqual([0, kept]);
  });

  test('init writes to standard output for -', async () => {
    const machine = newMachine(vrai.url);
    const { stdout: input } = await machine.vrai('card init -');
    expect(await machine.json('card validate -', { input })).toMatchObject({ exit: 0, id: 'my-agent' });
    expect(readdirSync(machine.home)).toEqual(['bin']);
  });

  test('validate gives the line of each problem, and knows an A2A card', async () => {
    const machine = newMachine(vrai.url);
    machine.write('agent-card.json', JSON.stringify({ $schema: 'x', ...softwareCard({ version: 'one' }) }, null, 2));
    expect(await machine.json('card validate')).toMatchObject({
      exit: 1,
      error: { code: 'invalid_card', problems: [{ path: 'version', line: 5 }] },
    });
    const { stderr } = await machine.vrai(['card', 'validate', inRepo('test/fixtures/a2a/v1.json')]);
    expect(stderr).toContain('vrai card import');
  });

  test('validate takes many files, warns with lines, and fails if one is not valid', async () => {
    const machine = newMachine(vrai.url);
    await machine.vrai('card init --live');
    machine.write('chain.json', JSON.stringify({ name: 'Tides', registrations: [] }));
    const { code, stdout, stderr } = await machine.vrai('card validate chain.json none.json agent-card.json');
    expect([code, stdout]).toEqual([1, expect.stringMatching(/valid, with 3 warnings.\nValid: 1 of 3 files/)]);
    expect(stderr).toMatch(
      /chain.json is an ERC-8004[\s\S]*no such file[\s\S]*agent-card.json:5: warning: description/,
    );
  });

  test('import names the option that resolves a relative address', async () => {
    const machine = newMachine(vrai.url);
    const input = JSON.stringify({ name: 'Tides', url: '/a2a', skills: [{ id: 'read' }] });
    expect((await machine.vrai('card import -', { input })).stderr).toContain('--served-at');
    const { card } = await machine.json('card import - --live --served-at https://tides.example', { input });
    expect(card).toMatchObject({ status: 'active', discovery: { searchable: true } });
    expect(card.endpoints[0].url).toBe('https://tides.example/a2a');
  });

  test('no file is replaced unasked', async () => {
    const machine = newMachine(vrai.url);
    machine.write('agent-card.json', 'my work');
    expect(await machine.vrai('card init')).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
    expect(machine.read('agent-card.json')).toBe('my work');
  });
});
