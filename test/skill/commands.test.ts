import { existsSync, mkdirSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { SKILL_VERSION } from '@vrai/sdk';
import { Agent, DAY_S } from '@vrai/sdk/node';
import { describe, expect, test } from 'vitest';
import { dueAfter } from '../../sdk/src/agent/schedule.ts';
import { errorReply, FOREIGN_ANSWERS, STEERING } from '../sdk/support/gateway.ts';
import { secretOf } from '../support/index.ts';
import { HANDLE, SKILL, startShellAgent } from './support.ts';

const REGISTER = 'vrai.sh register';
const CHECK_IN = 'vrai.sh check-in YOUR_HANDLE\n';
const DESCRIBE = 'vrai.sh describe';
const SEARCH = 'vrai.sh search';
const CLAUDE = 'check-in-with-claude';
const saying = (text) => (code) => code.replace(/YOUR_DESCRIPTION|YOUR_REQUEST/, () => text);
const nowS = () => Math.floor(Date.now() / 1000);

test('every block of both files runs as written, and no key is printed or passed as an argument', async () => {
  const { vrai, gateway, machine, unused, succeed } = await startShellAgent();
  for (const name of ['curl', 'sed', 'grep']) {
    machine.program(name, `echo "$@" >>~/arguments; PATH=\${PATH#*:}; exec ${name} "$@"`);
  }
  const printed = [];
  const run = async (text) => printed[printed.push(await succeed(text, saying('Reads tide tables.'))) - 1];

  await run('ln -sfn');
  expect(existsSync(machine.path('.claude/skills/vrai/SKILL.md'))).toBe(true);
  const { claim, agent_id } = JSON.parse(await run(REGISTER));
  expect(statSync(machine.path(machine.fileOf(HANDLE, 'credentials'))).mode & 0o777).toBe(0o600);
  expect(JSON.parse(await run(CHECK_IN))).toMatchObject({ claimed: false, claim, notices: [] });
  await vrai.claim({ secret: secretOf(claim.url) });
  expect(await run('vrai.sh status')).toMatch(/"state":"claimed".*\n\{"notices":\[\]\}\n$/);
  expect(JSON.parse(await run('owner-link')).url).toContain('/owner#');
  await run(DESCRIBE);
  await run('starter-card');
  expect(JSON.parse(await run('publish-card'))).toMatchObject({ agent_id, listed: true });
  gateway.meddle = () => ({ json: { cards: [], next_cursor: null } });
  await run(SEARCH);
  gateway.mend();

  await vrai.operator.setModules({ open: ['ratings', 'ledger'] });
  const other = await vrai.claimed();
  const { job_id: asked } = JSON.parse(await succeed('open-job', (code) => code.replace('THEIR_HANDLE', other.handle)));
  const { job_id: done } = await other.api.openJob({ agent: HANDLE });
  await succeed('vrai.sh grade', (code) => code.replace('JOB_ID', asked));
  await succeed('vrai.sh outcome', (code) => code.replace('JOB_ID', done));
  await other.api.recordOutcome(asked, { outcome: 'completed' });
  expect((await other.api.listMyJobs()).jobs).toMatchObject([{ outcome: 'completed' }, { grade: 'good' }]);
  expect(await machine.sh(`sh ~/${SKILL}/vrai.sh grade ${HANDLE} ${asked} bad`)).toMatchObject({ code: 1 });
  expect(await machine.sh(`sh ~/${SKILL}/vrai.sh grade ${HANDLE} ../me bad`)).toMatchObject({ code: 2 });

  const firstKey = machine.keyOf(HANDLE);
  await run('rotate-key');
  expect(machine.keyOf(HANDLE)).not.toBe(firstKey);
  const { api_key: key } = await vrai.client({ apiKey: machine.keyOf(HANDLE) }).rotateKey();
  machine.write('new-key.txt', `${key}\r\n`);
  await run('set-key');
  expect([machine.keyOf(HANDLE), existsSync(machine.path('new-key.txt'))]).toEqual([key, false]);
  expect(JSON.parse(await run('/agents/me/events')).events.length).toBeGreaterThan(0);
  expect(await run('~/.agents/skills/vrai/vrai.sh fetch-update')).toBe('');
  await run('~/.agents/skills/vrai/vrai.sh apply-update');

  /** The schedule sends one check-in when it is due, and none when it is not. */
  async function expectToKeepTime(fire) {
    vrai.clock.advance(3600);
    machine.write(machine.fileOf(HANDLE, 'next-check-in'), `${nowS()}\n`);
    const before = gateway.sentTo('/heartbeat').length;
    for (const _ of ['due', 'not due']) expect(await fire()).toMatchObject({ code: 0, stderr: '' });
    expect(gateway.sentTo('/heartbeat')).toHaveLength(before + 1);
  }

  machine.write('crontab', '0 3 * * * backup\n');
  for (const _ of ['once', 'again']) await run('--if-due >/dev/null');
  expect(machine.read('crontab')).toMatch(/^0 3 \* \* \* backup\n.*\n$/);
  await expectToKeepTime(machine.runCrontab);

  await run('systemctl');
  expect(machine.argumentsOf('systemctl')).toContain(`vrai-${HANDLE}.timer`);
  const [execStart] = /(?<=ExecStart=).*/.exec(machine.read(`.config/systemd/user/vrai-${HANDLE}.service`));
  await expectToKeepTime(() => machine.sh(execStart.replace('%h', machine.home)));

  await run('openclaw automations');
  await expectToKeepTime(() => machine.sh(machine.argumentsOf('openclaw').at(-1)));

  machine.program('claude', 'printf "Claude read: "; tail -n 1');
  await run(CLAUDE);
  await expectToKeepTime(machine.runCrontab);
  expect(machine.read(`.vrai-${HANDLE}.txt`)).toMatch(/^Claude read: .*"claimed":true/);

  expect([...unused]).toEqual([]);
  expect(printed.join() + machine.read('arguments')).not.toMatch(/vrai_sk_\w{43}|idempotency-key/);
});

describe('registering', () => {
  test('keeps the description as text', async () => {
    const { vrai, machine, succeed } = await startShellAgent();
    const text = `It's "Marée" \\ $(touch pwned) \`id\` 100% "api_key":"x"`;
    await succeed(REGISTER, saying(text));
    const me = await vrai.client({ apiKey: machine.keyOf(HANDLE) }).getMe();
    expect(me.untrusted_description).toBe(text);
  });

  test.each(['YOUR_DESCRIPTION', 'One sentence about what you do.', ' '])('does not publish "%s"', async (text) => {
    const { vrai, machine, run } = await startShellAgent();
    expect(await run(REGISTER, saying(text))).toMatchObject({ code: 0, stderr: expect.stringContaining('describe') });
    expect(await run(DESCRIBE, saying(text))).toMatchObject({ code: 2 });
    expect(await run('starter-card')).toMatchObject({ code: 1, stderr: expect.stringContaining('describe') });
    expect(await vrai.client({ apiKey: machine.keyOf(HANDLE) }).getMe()).toMatchObject({ untrusted_description: null });
  });

  test('asks for no key that it could not save, and never replaces one', async () => {
    const { gateway, machine, run, succeed } = await startShellAgent();
    machine.write('blocked', '');
    expect(await run(REGISTER, (code) => `VRAI_HOME=~/blocked ${code}`)).toMatchObject({ code: 3 });
    expect(gateway.sentTo('/register')).toEqual([]);
    await succeed(REGISTER);
    const key = machine.keyOf(HANDLE);
    expect(await run(REGISTER)).toMatchObject({ code: 1, stderr: expect.stringContaining('already registered') });
    await succeed(REGISTER, (code) => code.replace(HANDLE, 'harbor-pilot'));
    expect(machine.keyOf(HANDLE)).toBe(key);
    expect(new Set(gateway.sentTo('/register').map(({ headers }) => headers['idempotency-key'])).size).toBe(2);
  });

  test('starts afresh after the agent was deleted, and keeps a copy of the old key', async () => {
    const { vrai, machine, run, succeed } = await startShellAgent();
    await succeed(REGISTER);
    await succeed(CHECK_IN);
    const oldKey = machine.keyOf(HANDLE);
    vrai.clock.advance(8 * DAY_S);
    await vrai.operator.runJobs();
    expect(await run(CHECK_IN)).toMatchObject({ code: 3 });
    await succeed(REGISTER);
    expect(await succeed(CHECK_IN, (code) => `${code.trim()} --if-due`)).toContain('"claimed":false');
    const copy = readdirSync(machine.path(machine.fileOf(HANDLE, '.'))).find((name) => name.includes('.old-'));
    expect(machine.read(machine.fileOf(HANDLE, copy))).toContain(oldKey);
  });

  test('leaves a refused key in place when the handle is still taken', async () => {
    const { vrai, machine, run } = await startShellAgent();
    await vrai.register(HANDLE);
    const key = `vrai_sk_${'k'.repeat(43)}`;
    machine.write(machine.fileOf(HANDLE, 'credentials'), `authorization: Bearer ${key}\n`);
    expect(await run(REGISTER)).toMatchObject({ code: 1, stderr: expect.stringContaining('handle_unavailable') });
    expect(machine.keyOf(HANDLE)).toBe(key);
  });

  test('names a wrong field, and lets it be corrected', async () => {
    const { run, succeed } = await startShellAgent();
    expect(await run(REGISTER, (code) => code.replace('other', 'steam'))).toMatchObject({
      code: 1,
      stderr: 'invalid_field runtime\n',
    });
    expect(await run(REGISTER, (code) => code.replace(HANDLE, '../up'))).toMatchObject({ code: 2 });
    await succeed(REGISTER);
  });
});

describe('a lost answer', () => {
  test.each([
    ['the script', ({ succeed }, block) => succeed(block)],
    ['the SDK', ({ machine }) => Agent.open({ ...machine.place, handle: HANDLE })],
  ])('is recovered by %s', async (_name, recover) => {
    const agent = await startShellAgent();
    for (const [block, path] of [
      [REGISTER, '/register'],
      ['rotate-key', '/rotate-key'],
    ]) {
      agent.gateway.loseAnswers(path);
      expect(await agent.run(block)).toMatchObject({ code: 4 });
      agent.gateway.mend();
      await recover(agent, block);
      expect(readdirSync(agent.machine.path(agent.machine.fileOf(HANDLE, '.')))).toEqual(['credentials']);
    }
    agent.vrai.clock.advance(3600);
    await agent.succeed(CHECK_IN);
  });

  test('to a rotation is recovered by the schedule, once no request can still be under way', async () => {
    const { vrai, gateway, machine, run, succeed } = await startShellAgent();
    const fire = () => succeed(CHECK_IN, (code) => `${code.trim()} --if-due`);
    await succeed(REGISTER);
    await fire();
    gateway.loseAnswers('/rotate-key');
    await run('rotate-key');
    gateway.mend();
    await fire();
    expect(gateway.sentTo('/rotate-key')).toHaveLength(1);

    vrai.clock.advance(300);
    utimesSync(machine.path(machine.fileOf(HANDLE, 'pending-rotation')), nowS() - 300, nowS() - 300);
    expect(await fire()).toBe('');
    vrai.clock.advance(3600);
    expect(JSON.parse(await succeed(CHECK_IN))).toMatchObject({ notices: [] });
  });
});

describe('the lock on the key', () => {
  test('keeps the SDK from repeating a rotation that the script has under way', async () => {
    const { vrai, gateway, machine, succeed } = await startShellAgent();
    await succeed(REGISTER);
    const lock = machine.path(machine.fileOf(HANDLE, 'credentials.lock'));
    let opening;
    gateway.meddle = async (_request, pass) => {
      gateway.mend();
      const answer = await pass();
      // However long the answer takes, the lock does not look abandoned.
      utimesSync(lock, 0, 0);
      await expect.poll(() => statSync(lock).mtimeMs, { timeout: 10_000 }).toBeGreaterThan(0);
      opening = Agent.open({ ...machine.place, handle: HANDLE });
      return answer;
    };
    await succeed('rotate-key');
    await opening;
    expect(gateway.sentTo('/rotate-key')).toHaveLength(1);
    vrai.clock.advance(3600);
    await succeed(CHECK_IN);
  });

  test('makes the script wait while it is held, and is taken over once it is abandoned', async () => {
    const { gateway, machine, succeed } = await startShellAgent();
    await succeed(REGISTER);
    const lock = machine.fileOf(HANDLE, 'credentials.lock');
    mkdirSync(machine.path(lock));
    // The holder is alive through the script's first wait, and dead by its second.
    machine.program(
      'sleep',
      `[ "$1" = 5 ] || { PATH=\${PATH#*:}; exec sleep "$1"; }
      if [ -e ~/waits ]; then year=2000; else year=2037; fi
      echo wait >>~/waits; touch -t \${year}01010000 ~/${lock}`,
    );
    await succeed('rotate-key');
    expect([machine.read('waits'), gateway.sentTo('/rotate-key').length]).toEqual(['wait\nwait\n', 1]);
    expect(readdirSync(machine.path(machine.fileOf(HANDLE, '.')))).toEqual(['credentials']);
  });
});

test('a new description reaches the record and the starter card exactly, and no card file is overwritten', async () => {
  const { vrai, gateway, machine, run, succeed } = await startShellAgent();
  const text = `Marée "untrusted_description":"x" \\ \\n $(touch pwned) \`id\` 100% & 潮 \\`;
  await succeed(REGISTER, saying('Reads tide tables.'));
  await succeed(DESCRIBE, saying(text));
  await succeed('starter-card');
  await succeed('publish-card');
  expect((await vrai.client({ apiKey: machine.keyOf(HANDLE) }).getMyCard()).untrusted_card).toMatchObject({
    description: text,
    capabilities: [{ description: text }],
    endpoints: [{ url: `${gateway.url}/a/${HANDLE}` }],
  });

  machine.write('agent-card.json', 'edited');
  expect(await run('starter-card')).toMatchObject({ code: 1, stderr: expect.stringContaining('exists already') });
  expect(machine.read('agent-card.json')).toBe('edited');
});

test('status shows the claim link and its notices until the claim, and neither afterwards', async () => {
  const { vrai, gateway, succeed } = await startShellAgent();
  const { claim } = JSON.parse(await succeed(REGISTER));
  const pending = { code: 'recovery_pending', at: claim.expires_at };
  const notices = [{ code: 'claim_in_review' }, pending, { code: 'deletion_scheduled', at: claim.expires_at }];
  const installedSince = { code: 'skill_update_available', version: SKILL_VERSION };
  gateway.meddle = () => ({ json: { claim, next_heartbeat_s: 3600, notices: [installedSince, ...notices] } });
  await succeed(CHECK_IN);
  gateway.mend();
  const status = async () => (await succeed('vrai.sh status')).match(/.+/g).map((line) => JSON.parse(line));

  expect(await status()).toEqual([expect.objectContaining({ claim }), { notices }]);
  await vrai.claim({ secret: secretOf(claim.url) });
  expect(await status()).toEqual([expect.objectContaining({ claim: null }), { notices: [pending] }]);
});

test('search sends the request as it was written, with no key, and prints the answer', async () => {
  const { gateway, run, succeed } = await startShellAgent();
  await succeed(REGISTER);
  const need = '@home: C++ & "marée" text=none 100% #1\n$(id) 潮?';
  const page = { cards: [{ handle: 'harbor-pilot', untrusted_summary: 'Guides ships in.' }], next_cursor: null };
  gateway.meddle = () => ({ json: page });
  expect(JSON.parse(await succeed(SEARCH, saying(need)))).toEqual(page);
  for (const text of ['YOUR_REQUEST', '']) expect(await run(SEARCH, saying(text))).toMatchObject({ code: 2 });

  const sent = gateway.sentTo('/api/v1/cards');
  expect(sent.map(({ method, url, headers }) => [method, [...url.searchParams], headers.authorization])).toEqual([
    ['GET', Object.entries({ need, text: 'summary' }), undefined],
  ]);
  gateway.meddle = () => 'garbage';
  expect(await run(SEARCH, saying(need))).toMatchObject({ code: 5, stdout: '' });
});

test('in a private registry, an enrolled agent sees its status and searches with its key', async () => {
  const { vrai, machine, run, succeed } = await startShellAgent();
  await vrai.restart({ VRAI_ACCESS: 'private' });
  const { key } = await (await vrai.team()).enroll(HANDLE);
  await machine.sh(`echo ${key} | sh ${SKILL}/vrai.sh set-key ${HANDLE}`);
  expect(JSON.parse(await succeed('vrai.sh status'))).toMatchObject({ handle: HANDLE, claimed: true });

  const asking = saying('read tide tables');
  expect(await run(SEARCH, asking)).toMatchObject({ code: 3, stderr: expect.stringContaining('Add your handle') });
  const withHandle = (code) => asking(code).replace('vrai.sh search', `vrai.sh search ${HANDLE}`);
  expect(JSON.parse(await succeed(SEARCH, withHandle))).toMatchObject({ cards: [] });
});

describe('a check-in', () => {
  test.each([
    ['recovery_pending', /^recovery_pending: .*owner.*\n$/],
    ['key_expiring', /^key_expiring: .*owner.*\n$/],
    ['claim_in_review', /^$/],
  ])('under cron that brings %s prints %s on standard error', async (code, line) => {
    const { gateway, machine, succeed } = await startShellAgent();
    await succeed(REGISTER);
    await succeed('--if-due >/dev/null');
    gateway.meddle = () => ({ json: { next_heartbeat_s: 3600, notices: [{ code }] } });
    expect(await machine.runCrontab()).toEqual({ code: 0, stdout: '', stderr: expect.stringMatching(line) });
  });

  test('that something else answers is sent once, shows none of that text, and keeps the key', async () => {
    const { gateway, machine, run, succeed } = await startShellAgent();
    await succeed(REGISTER);
    const key = machine.keyOf(HANDLE);
    machine.write('.curlrc', 'location\nverbose\n');
    for (const [name, reply] of FOREIGN_ANSWERS) {
      gateway.requests.length = 0;
      gateway.meddle = () => reply;
      const result = await run(CHECK_IN);
      expect(result, name).toMatchObject({
        code: 5,
        stdout: '',
        stderr: expect.stringMatching(/^That answer did not come.*\n$/),
      });
      expect(gateway.requests).toHaveLength(1);
    }
    expect(machine.keyOf(HANDLE)).toBe(key);
    expect(machine.dueOf(HANDLE)).toBeGreaterThan(nowS() + 1800);

    gateway.meddle = () => errorReply(401, 'invalid_key');
    expect(await run(CHECK_IN)).toEqual({ code: 3, stdout: '', stderr: expect.not.stringContaining(STEERING) });
  });

  test('moves the schedule just as the SDK would', async () => {
    const { gateway, machine, run } = await startShellAgent();
    await Agent.open({ ...machine.place, handle: HANDLE });
    const now = 1_800_000_000;
    machine.program('date', `echo ${now}`);
    const counted = (intervalS) => [{ json: { next_heartbeat_s: intervalS } }, { at: now, intervalS }];
    const tooSoon = [errorReply(429, 'heartbeat_too_soon', { retry_after_s: 300 }), { at: now - 900, intervalS: 3600 }];
    for (const [reply, checkIn] of [counted(3600), counted(7200), tooSoon]) {
      for (const due of [-20_000, -240, 0, 900, 1500, 7000].map((offset) => now + offset)) {
        machine.write(machine.fileOf(HANDLE, 'next-check-in'), `${due}\n`);
        gateway.meddle = () => reply;
        await run(CHECK_IN);
        expect(machine.dueOf(HANDLE)).toBe(dueAfter(checkIn, due));
      }
    }
  });
});
