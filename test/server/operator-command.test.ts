import { DAY_S } from '@vrai/sdk';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openVrai } from '../support/index.ts';
import { vraiServer } from '../support/process.ts';

let vrai;
beforeAll(async () => {
  vrai = await openVrai();
});
afterAll(() => vrai.close());

const command = (line, env = {}) => vraiServer(line.split(' '), { ...vrai.environment, ...env });
const answerOf = async (line) => JSON.parse((await command(`${line} --json`)).stdout);

test('the operator works through the review queue', async () => {
  const [flagged, silent] = [await vrai.register('system-bot'), await vrai.register()];
  await vrai.claim(flagged, 'ada');
  vrai.x.fail(503);
  await vrai.claim(silent, 'ada');
  vrai.x.fail(null);

  const { stdout } = await command('claims');
  expect(stdout).toMatch(/system-bot.*handle_flagged.*@ada \(checked\)/);
  expect(stdout).toMatch(/x_silent.*@ada \(only typed\)/);
  expect((await answerOf(`approve ${flagged.claim.code}`)).state).toBe('completed');
  expect(await command(`approve ${silent.claim.code}`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--override'),
  });
  expect((await answerOf(`reject ${silent.claim.code}`)).state).toBe('rejected');
  expect((await command('claims')).stdout).toBe('None.\n');
});

test('approving an open claim asks for the name of its owner', async () => {
  const { claim, id } = await vrai.register();
  expect(await answerOf('claims --open')).toMatchObject([{ code: claim.code }]);
  expect((await command(`approve ${claim.code}`)).stderr).toContain('--owner-name');
  await command(`approve ${claim.code} --owner-name platform-team`);
  expect(await vrai.anyone.getAgent(id)).toMatchObject({ claimed: true, owner_x: null });
  const owner = vrai.client();
  expect((await owner.signInWithLink({ secret: (await answerOf(`owner-link ${id}`)).url.split('#')[1] })).scope).toBe(
    'all_agents',
  );
});

test('the operator moderates an agent and reads its trail', async () => {
  const { handle, api } = await vrai.claimed();
  await api.recordEvents({
    events: [{ type: 'task.done', correlation: { taskId: 't1' }, data: { note: '\u009b2J' } }],
  });
  expect((await answerOf(`suspend ${handle} --reason spam`)).suspension_reason).toBe('spam');
  expect((await answerOf(`reinstate ${handle} --overturned`)).score.value).toBe(200);
  await command(`hide-text ${handle}`);
  expect((await answerOf(`inspect ${handle}`)).text_hidden).toBe(true);
  expect((await answerOf(`show-text ${handle}`)).text_hidden).toBe(false);
  expect((await answerOf(`events ${handle}`)).events[0].event.type).toBe('agent.text_shown');
  expect((await command(`evidence ${handle} t1`)).stdout).toContain('"\\u009b2J"');
});

test('the operator decides recoveries', async () => {
  const { handle, author } = await vrai.claimed();
  const browsers = [vrai.client(), vrai.client()];
  for (const browser of browsers) {
    const { post_text: text } = await browser.startRecovery({ agent: handle });
    await browser.verifyRecovery({ post_url: vrai.x.post({ author, text }).url, x_handle: author });
  }
  const [first, second] = await answerOf('recoveries');
  await command(`approve-recovery ${first.recovery_id}`);
  await command(`reject-recovery ${second.recovery_id}`);
  expect(await answerOf('recoveries')).toMatchObject([{ recovery_id: first.recovery_id, state: 'ready' }]);
});

test('the operator looks after the service', async () => {
  const window = await answerOf('declare-window 2026-11-03T02:00:00+01:00 2026-11-03T03:00:00Z');
  expect(await answerOf('windows')).toEqual([{ ...window, starts_at: '2026-11-03T01:00:00Z' }]);
  expect((await command(`remove-window ${window.window_id}`)).stdout).toBe('Done.\n');
  await command('busy on');
  expect((await vrai.anyone.getService()).busy).toBe(true);
  expect((await answerOf('rotate-signing-key')).keys).toHaveLength(3);
  await vrai.register();
  vrai.clock.advance(8 * DAY_S);
  expect((await answerOf('run-jobs')).find(({ name }) => name === 'deletions').handled).toBeGreaterThan(0);
});

test.each([
  [{ VRAI_OPERATOR_TOKEN: 'x'.repeat(32) }, 'claims', "not this server's operator token"],
  [{ VRAI_OPERATOR_TOKEN: '' }, 'claims', 'There is no operator token in'],
  [{ PORT: '9' }, 'claims', 'Start it, or name it with --url'],
  [{}, 'claims --url vrai.example', '--url must be an origin'],
  [{}, 'approve tide-reader', 'Name the claim by its code'],
  [{}, 'inspect nobody-here', 'not_found'],
])('with %j, "%s" says what to do', async (env, line, advice) => {
  expect(await command(line, env)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(advice) });
});

test('the operator deletes an owner who has no agent left', async () => {
  const agent = await vrai.claimed();
  await (await vrai.strongOwnerOf(agent)).deleteAgent(agent.id);
  const [{ owner_id: id }] = await answerOf(`owners @${agent.author}`);
  await command(`delete-owner ${id}`);
  expect((await vrai.operator.listOwnersWithoutAgents({ name: agent.author })).owners).toEqual([]);
});
