import { DAY_S } from '@vrai/sdk';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ALL, work } from '../api/modules/support.ts';
import { softwareCard } from '../support/cards.ts';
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
  expect((await answerOf(`inspect @${handle.toUpperCase()}`)).text_hidden).toBe(true);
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
  [{}, 'inspect nobody-here', 'There is no such agent'],
  [{}, 'events --type suspended', 'agent.suspended'],
  [{}, 'events --since yesterday', '--since takes a day or a time'],
  [{}, 'events --owner nobody', 'No owner has that name'],
  [{}, 'modules ledger', 'Ledger needs Ratings'],
  [{}, 'modules none shield', 'Give "none" alone'],
  [{}, 'reports', '`modules` shows which are open'],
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

test('the log is filtered, paged, and shown with names', async () => {
  const { handle, api } = await vrai.claimed('tide-reader', 'grace');
  await api.publishCard(softwareCard());
  await vrai.operator.hideText(handle);
  await vrai.operator.suspendAgent(handle, { reason: 'spam' });
  expect((await answerOf('card @Tide-Reader')).unlisted_reason).toBe('agent_suspended');

  const search = 'events --owner @Grace --actor operator --since 2026-11-02 --limit 1';
  const { stdout, stderr } = await command(`${search} --table`);
  expect(stdout).toMatch(/agent.suspended.*tide-reader.*operator.*spam/);
  const older = await answerOf(`${search} ${/--cursor \S+/.exec(stderr)[0]}`);
  expect(older.events).toMatchObject([{ event: { type: 'agent.text_hidden' } }]);
  expect(JSON.parse((await command(`events ${handle} --until 2026-11-02`)).stdout).events).toEqual([]);
});

test('the operator opens the modules, vouches, reads jobs and reports, and closes all again', async () => {
  const [caller, callee] = [await vrai.claimed('asking'), await vrai.claimed('working')];
  expect((await command('modules')).stdout).toMatch(/ratings: closed.*550/s);
  expect(await answerOf('modules shield ledger ratings')).toEqual({ open: ALL, score_ceiling: 1000 });
  expect((await answerOf('vouch @Asking')).vouched).toBe(true);
  await work(caller, callee, 'bad');
  await work(caller, callee, 'good');
  expect(await command('jobs working --limit 1')).toMatchObject({
    stdout: expect.stringMatching(/asking.*working.*good/),
    stderr: expect.stringContaining('older jobs'),
  });

  await caller.checkIn({ shield_reports: [{ agent_id: callee.id, reason: 'spam' }] });
  expect((await command('reports')).stdout).toMatch(/working.*spam 1/);
  await command('close-reports working');
  expect(await answerOf('reports working')).toEqual([]);
  expect((await answerOf('unvouch asking')).vouched).toBe(false);
  expect((await answerOf('modules none')).open).toEqual([]);
});
