import { existsSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { errorReply } from '../sdk/support/gateway.ts';
import { HANDLE, SKILL, startShellAgent } from './support.ts';

const REPORT = `.vrai-${HANDLE}.txt`;

async function startRegistered() {
  const agent = await startShellAgent();
  await agent.succeed('vrai.sh register');
  return agent;
}

test.each([
  ['the script', `sh ${SKILL}/vrai.sh check-in ${HANDLE} --if-due`],
  ['the command', 'vrai check-in --if-due'],
])('on a schedule, %s prints every failure, and fails only if waiting cannot mend it', async (_name, command) => {
  const { gateway, machine } = await startRegistered();
  for (const [reply, code] of [
    ['drop', 0],
    ['garbage', 0],
    [errorReply(503, 'unavailable', { retry_after_s: 200 }), 0],
    [errorReply(403, 'agent_suspended'), 1],
    [errorReply(401, 'invalid_key'), 3],
  ]) {
    gateway.meddle = () => reply;
    machine.write(machine.fileOf(HANDLE, 'next-check-in'), '1\n');
    expect(await machine.sh(command)).toEqual({ code, stdout: '', stderr: expect.stringMatching(/\w/) });
  }
});

test('a scheduled check-in that cannot be noted on disk still shows its answer', async () => {
  const { machine } = await startRegistered();
  machine.program('mv', 'exit 1');
  expect(await machine.sh(`sh ${SKILL}/vrai.sh check-in ${HANDLE} --if-due`)).toEqual({
    code: 0,
    stdout: expect.stringContaining('"claimed":false'),
    stderr: expect.stringContaining('Cannot write'),
  });
});

test('the OpenClaw job does not fail even while the key is missing', async () => {
  const { machine, succeed } = await startRegistered();
  await succeed('openclaw automations');
  rmSync(machine.path('.vrai'), { recursive: true });
  expect(await machine.sh(machine.argumentsOf('openclaw').at(-1))).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('No key is saved'),
  });
});

describe.each([
  ['as it is now', ({ succeed }) => succeed('check-in-with-claude')],
  [
    'as version 1.2.0 set it up',
    ({ machine }) =>
      machine.write('crontab', `*/5 * * * * cd ~/${SKILL} && sh vrai.sh due ${HANDLE} || exit 0; claude -p old\n`),
  ],
])('the Claude Code schedule, %s,', (_name, setUp) => {
  test('starts Claude only once Vrai has answered, and with no tools', async () => {
    const agent = await startRegistered();
    const { gateway, machine } = agent;
    await setUp(agent);
    gateway.meddle = () => 'drop';
    expect(await machine.runCrontab()).toMatchObject({ code: 0, stderr: expect.stringContaining('No answer') });
    expect(existsSync(machine.path('claude.args'))).toBe(false);

    gateway.mend();
    for (const _ of ['due', 'not due']) expect(await machine.runCrontab()).toEqual({ code: 0, stdout: '', stderr: '' });
    const flags = ['--tools', '', '--strict-mcp-config', '--safe-mode', '--no-session-persistence'];
    expect(machine.argumentsOf('claude')).toEqual(['-p', expect.any(String), ...flags]);
  });

  test('checks in when Claude has no login, and says so', async () => {
    const agent = await startRegistered();
    const { gateway, machine } = agent;
    await setUp(agent);
    machine.program('claude', 'echo No login; exit 1');
    expect((await machine.runCrontab()).stderr).toMatch(/checked in, but Claude could not .* No login\n$/);
    expect(gateway.sentTo('/heartbeat')).toHaveLength(1);
    expect(machine.read(REPORT)).toMatch(/"claimed":false.*\n.*No login\n$/);
  });
});
