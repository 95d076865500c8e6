import { HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { ALL, work } from '../api/modules/support.ts';
import { softwareCard } from '../support/cards.ts';
import { codeOf, startVrai } from '../support/index.ts';
import { confirm, expectAccessible, expectText, go, newTab, openConsole, press, signIn, visit } from './browser.ts';

const textOf = (page) => page.locator('body').innerText();

async function follow(scope, name) {
  await scope.getByRole('link', { name, exact: true }).first().click();
}

/** The next such call is carried out, and its answer never arrives. */
function loseAnswer(page, path) {
  return page.route(path, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

const lookAgain = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function recovering(vrai, agent) {
  const browser = vrai.client();
  const { post_text: text } = await browser.startRecovery({ agent: agent.handle });
  await browser.verifyRecovery({ post_url: vrai.x.post({ author: agent.author, text }).url, x_handle: agent.author });
  return browser;
}

async function inReview(vrai, handle, author) {
  const agent = await vrai.register(handle);
  await vrai.claim(agent, author);
  return agent;
}

test('a wrong token is refused, and the right one is kept only in the tab until it is locked', async () => {
  const vrai = await startVrai();
  const stranger = await visit(`${vrai.url}/operator`);
  await expectText(stranger, 'data/operator-token');
  await stranger.getByLabel('Operator token').fill('wrong');
  await press(stranger, 'Open the console');
  await expectText(stranger, 'not this server’s operator token');

  const page = await openConsole(vrai);
  await expectText(page, 'Nothing waits for review');
  await page.reload();
  await expectText(page, 'Nothing waits for review');
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
  await press(page, 'Lock');
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test('the queue shows each claim’s clock and what was checked, and takes decisions', async () => {
  const vrai = await startVrai();
  const flagged = await vrai.register('system-helper');
  await vrai.claim(flagged, 'ada');
  vrai.clock.advance(20 * HOUR_S);
  vrai.x.fail(503);
  const unchecked = await vrai.register('unlucky');
  await vrai.claim(unchecked, 'bo');
  vrai.x.fail(null);
  vrai.clock.advance(6 * HOUR_S);

  const page = await openConsole(vrai);
  const [first, second] = ['system-helper', 'unlucky'].map((name) => page.getByRole('region', { name }));
  expect(await first.innerText()).toMatch(/2 hours overdue.*Checked/s);
  expect(await second.innerText()).toMatch(/18 hours left.*Only typed/s);
  await expectAccessible(page);
  await press(first, 'Approve');
  await press(page, 'Approve system-helper');
  await press(second, 'Reject');
  await press(page, 'Reject unlucky');
  await expectText(page, 'Nothing waits for review');
  expect(await vrai.anyone.getAgent(flagged.id)).toMatchObject({ owner_x: 'ada' });
  expect(await codeOf(vrai.anyone.lookupClaim({ secret: unchecked.secret }))).toBe('link_expired');
});

test('joining an existing owner on an unchecked handle takes the override', async () => {
  const vrai = await startVrai();
  await vrai.claimed('first-one', 'ada');
  vrai.x.fail(503);
  await vrai.claim(await vrai.register('second-one'), 'ada');
  const page = await openConsole(vrai);
  await confirm(page, 'Approve', 'Approve second-one');
  await expectText(page, 'explicit override');
  await page.getByLabel('the same person').check();
  await press(page, 'Approve second-one');
  await expectText(page, 'Nothing waits for review');
});

/** An owner's second claim waits in review, and they have been renamed since. */
async function consoleAfterRename() {
  const vrai = await startVrai();
  await vrai.claimed('first-one', 'ada');
  await vrai.claim(await vrai.register('system-helper'), 'ada');
  vrai.x.rename('ada', 'ada_moved');
  return { vrai, page: await openConsole(vrai) };
}

test('the override is offered when only the approval finds that it is needed', async () => {
  const { page } = await consoleAfterRename();
  await press(page, 'Approve');
  await expectText(page, '@ada becomes the owner');
  expect(await page.getByLabel('the same person').count()).toBe(0);
  await press(page, 'Approve system-helper');
  await expectText(page, 'may have changed hands');
  await page.getByLabel('the same person').check();
  await press(page, 'Approve system-helper');
  await expectText(page, 'Nothing waits for review');
});

test('a claimant who was renamed is approved under their new name', async () => {
  const { vrai, page } = await consoleAfterRename();
  await confirm(page, 'Approve', 'Approve system-helper');
  await page.getByLabel('X handle, shown in public').fill('ada_moved');
  await page.getByLabel('the same person').check();
  await press(page, 'Approve system-helper');
  await expectText(page, 'Nothing waits for review');
  expect(await vrai.anyone.getAgent('system-helper')).toMatchObject({ owner_x: 'ada_moved' });
});

test('a claimant whose handle was only typed can be made a separate owner', async () => {
  const vrai = await startVrai();
  await vrai.claimed('first-one', 'ada');
  vrai.x.fail(503);
  await vrai.claim(await vrai.register('second-one'), 'ada');
  const page = await openConsole(vrai);
  await press(page, 'Approve');
  await page.getByLabel('never published').fill('another Ada');
  await expectAccessible(page);
  await press(page, 'Approve second-one');
  await expectText(page, 'Nothing waits for review');
  expect(await vrai.anyone.getAgent('second-one')).toMatchObject({ claimed: true, owner_x: null });
});

test('the busy switch works while the daily limit pauses the service', async () => {
  const vrai = await startVrai({ env: { VRAI_DAILY_REQUEST_LIMIT: '1' } });
  await vrai.anyone.getStats();
  const page = await openConsole(vrai);
  await press(page, 'Service');
  await expectText(page, 'Busy switch Off');
  await press(page, 'Turn on');
  await expectText(page, 'Busy switch On');
  vrai.clock.advance(24 * HOUR_S);
  expect(await vrai.anyone.getService()).toMatchObject({ busy: true });
});

test('an agent is suspended, reinstated and hidden, and its owner is let in', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed('tide-reader');
  const page = await openConsole(vrai);
  await press(page, 'Agents');
  await page.getByLabel('Handle or id').fill(agent.id);
  await press(page, 'Look up');
  await press(page, 'Suspend');
  await page.getByLabel('Reason').selectOption('spam');
  await press(page, 'Suspend tide-reader');
  await expectText(page, 'Reason: spam');
  await press(page, 'Reinstate');
  await page.getByLabel('overturn it').check();
  await expectAccessible(page);
  await press(page, 'Reinstate tide-reader');
  await press(page, 'Hide its text');
  await expectText(page, 'has hidden its description');
  expect(await vrai.operator.inspectAgent(agent.id)).toMatchObject({
    state: 'claimed',
    text_hidden: true,
    score: { value: 200 },
  });

  await confirm(page, 'Owner sign-in link', `Make a link for @${agent.author}`);
  await signIn(await newTab(), { url: await page.locator('.result pre').innerText() });
});

test('a window is typed in UTC, and can be removed', async () => {
  const vrai = await startVrai();
  const page = await openConsole(vrai, { timezoneId: 'Asia/Tokyo' });
  await press(page, 'Windows');
  await press(page, 'Declare a window');
  await page.getByLabel('Starts').fill('2026-11-03T02:00');
  await page.getByLabel('Ends').fill('2026-11-03T03:30');
  await press(page, 'Declare the window');
  await expectText(page, '3 Nov 2026, 02:00 to 03:30 UTC');
  await expectAccessible(page);
  await confirm(page, 'Remove', 'Remove the window');
  await expectText(page, 'No windows');
});

test('a recovery names whom it lets in, is safe to approve again after a lost answer, and is then marked', async () => {
  const vrai = await startVrai();
  const owner = await recovering(vrai, await vrai.claimed('tide-reader', 'ada'));
  await vrai.operator.suspendAgent('tide-reader', { reason: 'abuse' });
  const page = await openConsole(vrai);
  await follow(page, 'Recoveries 1');
  await expectText(page, 'in 24 hours');
  await expectText(page, 'tide-reader Suspended');
  await expectAccessible(page);
  await loseAnswer(page, '**/approve');
  await confirm(page, 'Approve', 'Let @ada in');
  await expectText(page, 'It is safe to try again');
  await press(page, 'Let @ada in');
  await expectText(page, 'The recovery by @ada is approved');
  expect(await owner.getRecovery()).toMatchObject({ state: 'ready' });

  await page.reload();
  await expectText(page, 'Approved');
  expect(await page.getByRole('button', { name: 'Approve' }).count()).toBe(0);
  await page.getByLabel('Agent or X handle').fill('@bo');
  await press(page, 'Search');
  await expectText(page, 'Nothing matches');
});

test('the service’s controls work, and the audit trail records them', async () => {
  const vrai = await startVrai();
  const page = await openConsole(vrai);
  await press(page, 'Service');
  await press(page, 'Turn on');
  await expectText(page, 'Turn off');
  expect(await vrai.anyone.getService()).toMatchObject({ busy: true });
  await press(page, 'Run what is due');
  await expectText(page, 'The jobs ran');
  await confirm(page, 'Replace', 'Replace the signing key');
  await expectText(page, 'The signing key is replaced');
  await expectAccessible(page);
  await press(page, 'Audit');
  await expectText(page, 'The signing key was replaced');
});

test('the operator deletes an owner who has no agent left', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed(undefined, 'ada');
  await (await vrai.strongOwnerOf(agent)).deleteAgent(agent.id);
  const page = await openConsole(vrai);
  await press(page, 'Owners');
  await page.getByLabel('Show').selectOption('Those with no agent');
  await expectText(page, '@ada');
  await expectAccessible(page);
  await follow(page, '@ada');
  await confirm(page, 'Delete', 'Delete the record of @ada');
  await expectText(page, 'No owner has that id');
  await expectText(page, 'The owner’s record was deleted');
});

test('a claim is approved for a team, and a mistyped team is refused', async () => {
  const vrai = await startVrai();
  await vrai.team('payments');
  await vrai.register('system-helper');
  const page = await openConsole(vrai);
  await press(page, 'Open claims');
  await press(page, 'Approve');
  await page.getByLabel('Or a team').fill('paymnets');
  await press(page, 'Approve system-helper');
  await expectText(page, 'No team has that name');
  await page.getByLabel('Or a team').fill('payments');
  await press(page, 'Approve system-helper');
  await expectText(page, 'No open claims');
  expect((await vrai.anyone.getStatus('system-helper')).team).toBe('payments');
});

test('a changed token is asked for again, and the console goes on where it was', async () => {
  const vrai = await startVrai();
  const page = await openConsole(vrai);
  await press(page, 'Service');
  const token = 'n'.repeat(32);
  await vrai.restart({ VRAI_OPERATOR_TOKEN: token });
  await lookAgain(page);
  await expectText(page, 'The operator token has changed');
  await page.getByLabel('Operator token').fill(token);
  await press(page, 'Open the console');
  await expectText(page, 'Busy switch Off');
});

test('the queue is counted and searched, keeps its search through a reload, and takes in new claims', async () => {
  const vrai = await startVrai();
  await inReview(vrai, 'system-helper');
  await vrai.operator.suspendAgent((await inReview(vrai, 'system-tide')).id, { reason: 'spam' });
  const page = await openConsole(vrai);
  await expectText(page, '2 claims');
  await page.getByLabel('Handle or code').fill('@Tide');
  await press(page, 'Search');
  await page.clock.install();
  await page.reload();
  await expectText(page, 'Reinstate it before you approve');
  expect(await textOf(page)).not.toContain('system-helper');

  await inReview(vrai, 'system-tide-two');
  await page.clock.fastForward(15_000);
  await expectText(page, 'system-tide-two');
  await expectText(page, 'Review 3');
});

test('a claim that another tab decided says how it ended', async () => {
  const vrai = await startVrai();
  await inReview(vrai, 'system-helper', 'ada');
  const [first, second] = [await openConsole(vrai), await openConsole(vrai)];
  await press(second, 'Reject');
  await confirm(first, 'Approve', 'Approve system-helper');
  await expectText(first, 'system-helper is claimed by @ada');
  await press(second, 'Reject system-helper');
  await expectText(second, 'nothing was changed. system-helper is claimed by @ada');
  await expectText(second, 'Nothing waits for review');
});

test.each([
  ['Approve', 'The answer was lost. system-helper is claimed by @ada'],
  ['Reject', 'The answer was lost. The claim of system-helper was rejected'],
])('when the answer to %s is lost, the page finds out what happened', async (decision, words) => {
  const vrai = await startVrai();
  await inReview(vrai, 'system-helper', 'ada');
  const page = await openConsole(vrai);
  await loseAnswer(page, `**/${decision.toLowerCase()}`);
  await confirm(page, decision, `${decision} system-helper`);
  await expectText(page, words);
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('a double click decides one claim, and turns the busy switch once', async () => {
  const vrai = await startVrai();
  await inReview(vrai, 'system-helper', 'ada');
  await inReview(vrai, 'system-other');
  const page = await openConsole(vrai);
  const doubleClick = (scope, name) => scope.getByRole('button', { name, exact: true }).dblclick({ delay: 150 });
  await doubleClick(page.getByRole('region', { name: 'system-helper' }), 'Approve');
  await doubleClick(page, 'Approve system-helper');
  await expectText(page, 'system-helper is claimed by @ada');
  await press(page, 'Service');
  await doubleClick(page, 'Turn on');
  await expectText(page, 'The busy switch is on');
  const { events } = await vrai.operator.listAllEvents({ actor: 'operator' });
  expect(events.map(({ event }) => event.type)).toEqual(['service.busy_set', 'claim.completed']);
});

test('an agent’s page has its owner, other agents, hidden card and history, and goes with a failed lookup', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed('tide-reader', 'ada');
  await vrai.claimed('moon-reader', 'ada');
  const card = softwareCard();
  await agent.api.publishCard(card);
  await recovering(vrai, agent);
  await vrai.operator.suspendAgent(agent.id, { reason: 'spam' });
  const page = await openConsole(vrai);
  await press(page, 'Agents');
  await page.getByLabel('Handle or id').fill('@Tide-Reader');
  await press(page, 'Look up');
  await page.reload();
  for (const words of ['@ada', 'moon-reader', card.name, 'No: agent suspended', 'Someone started a recovery'])
    await expectText(page, words);
  expect(await textOf(page)).toMatch(/2 Nov 2026, 10:15 UTC\s+tide-reader was suspended for spam.\s+by the operator/);
  await expectAccessible(page);

  await follow(page, 'Open the owner’s page');
  await expectText(page, 'moon-reader was claimed');
  await expectAccessible(page);
  await page.goBack();
  await page.getByRole('button', { name: 'Reinstate' }).waitFor();
  await page.getByLabel('Handle or id').fill('nobody-here');
  await press(page, 'Look up');
  await expectText(page, 'No agent has that handle');
  expect(await page.getByRole('button', { name: 'Reinstate' }).count()).toBe(0);
});

test('the log filters by agent, actor, type and time, and keeps its filters through a reload', async () => {
  const vrai = await startVrai();
  const [tide, moon] = [await vrai.claimed('tide-reader'), await vrai.claimed('moon-reader')];
  await vrai.operator.hideText(moon.id);
  await vrai.operator.hideText(tide.id);
  vrai.clock.advance(HOUR_S);
  await vrai.operator.showText(tide.id);
  const page = await openConsole(vrai);
  await press(page, 'Audit');
  const lines = () => expect.poll(() => page.locator('.log-line summary').allInnerTexts());
  await page.getByLabel('Agent', { exact: true }).fill('@Tide-Reader');
  await page.getByLabel('Done by').selectOption('operator');
  await press(page, 'Filter');
  await lines().toHaveLength(2);
  await page.getByLabel('From').fill('2026-11-02T11:00');
  await press(page, 'Filter');
  await page.reload();
  await lines().toEqual([expect.stringContaining('tide-reader were shown again')]);
  await expectAccessible(page);
  await page.getByLabel('Type').selectOption('agent.suspended');
  await press(page, 'Filter');
  await expectText(page, 'No event matches');
});

test('a link shows what one token did, under its label', async () => {
  const vrai = await startVrai();
  await (await vrai.team('payments')).enroll('by-operator');
  const made = await vrai.operator.createTeamToken('payments', { scopes: ['enroll'], label: 'deploys' });
  await vrai.client({ token: made.token }).enroll('payments', { handle: 'by-token' });
  const page = await openConsole(vrai);
  await expectText(page, 'Nothing waits for review');
  await go(page, `${vrai.url}/operator?tab=Audit&log-actor=${made.token_id}`);
  await expectText(page, 'by the token “deploys”');
  expect(await textOf(page)).not.toContain('by-operator');
});

test('approving a recovery that another tab rejected says that it is over', async () => {
  const vrai = await startVrai();
  await recovering(vrai, await vrai.claimed('tide-reader', 'ada'));
  const [first, second] = [await openConsole(vrai), await openConsole(vrai)];
  for (const page of [first, second]) await press(page, 'Recoveries');
  await press(second, 'Approve');
  await confirm(first, 'Reject', 'Reject the recovery by @ada');
  await expectText(first, 'The recovery by @ada is rejected');
  await press(second, 'Let @ada in');
  await expectText(second, 'This recovery is over');
  await expectText(second, 'No recovery is under way');
});

test('Ledger and Ratings switch together, and a dialog leaves alone what another tab opened', async () => {
  const vrai = await startVrai();
  await vrai.claimed();
  const page = await openConsole(vrai);
  await press(page, 'Fleet');
  await expectText(page, '1 agent in all: 0 online');
  await press(page, 'Service');
  await press(page.getByRole('region', { name: 'Ledger' }), 'Switch on');
  await expectText(page, 'Ledger needs Ratings, so both open');
  await expectText(page, 'Every agent is scored again, and the highest score becomes 1,000');
  await vrai.operator.setModules({ open: ['shield'] });
  await press(page, 'Switch on Ratings and Ledger');
  await expectText(page, 'Open now: Ratings, Ledger, Shield');
  await press(page.getByRole('region', { name: 'Ratings' }), 'Switch off');
  await press(page, 'Switch off Ratings and Ledger');
  await expectText(page, 'Open now: Shield. The highest score is 550');
});

test('a report leads to the agent’s page, with its jobs, where its owner is vouched for and the reports closed', async () => {
  const vrai = await startVrai();
  await vrai.operator.setModules({ open: ALL });
  const [caller, callee] = [await vrai.claimed('asking-one'), await vrai.claimed('tide-reader', 'ada')];
  await work(caller, callee, 'bad');
  await caller.checkIn({ shield_reports: [{ agent_id: callee.id, reason: 'spam' }] });
  const page = await openConsole(vrai);
  await follow(page, 'Reports 1');
  await expectText(page, 'Spam 1');
  await expectAccessible(page);
  await follow(page, 'tide-reader');
  await expectText(page, 'asking-one');
  await confirm(page, 'Vouch', 'Vouch for @ada');
  await expectText(page, 'You vouch for @ada');
  expect((await vrai.operator.inspectAgent(callee.id)).owner_vouched).toBe(true);
  await confirm(page, 'Close the reports', 'Close the reports about tide-reader');
  await expectText(page, 'No decision waits for you');

  await follow(page, 'Open the owner’s page');
  await expectText(page, 'All owners');
  await confirm(page, 'Stop vouching', 'Stop vouching for @ada');
  await expectText(page, 'The owner is no longer vouched for');
});
