import { readFile } from 'node:fs/promises';
import { DAY_S, HOUR_S, toTimestamp } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { softwareCard } from '../support/cards.ts';
import { codeOf, startVrai } from '../support/index.ts';
import { confirm, expectAccessible, expectText, go, newTab, openConsole, press, signIn, visit } from './browser.ts';
import { handlesOn, openTeamPage, signInAs, startCompanyVrai, takeSecret } from './company.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const stateButton = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
const rowOf = (page, handle) => page.getByRole('row').filter({ hasText: handle }).first();

async function exported(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Export as CSV')]);
  return (await readFile(await file.path(), 'utf8')).trim().split('\r\n').slice(1);
}

/** A team with one agent in each state, named after it. */
async function startFleet() {
  const vrai = await startVrai();
  const team = await vrai.team('payments');
  await (await team.enroll('is-down')).checkIn();
  vrai.clock.advance(3 * HOUR_S);
  const up = await team.enroll('is-up', { description: `=1+1 ${MARKUP}` });
  await up.checkIn();
  await up.api.publishCard(softwareCard());
  await (await team.enroll('is-resting')).api.pause({ until: toTimestamp(vrai.clock.now() + DAY_S) });
  await team.enroll('is-new');
  const open = async (options = {}) => signIn(await newTab(options), await vrai.operator.createTeamLink('payments'));
  return { vrai, team, up, open };
}

test('the fleet shows every state, and its filter, search, pages and export agree', async () => {
  const { team, open } = await startFleet();
  await Promise.all(Array.from({ length: 105 }, (_, index) => team.enroll(`worker-${100 + index}`)));
  const page = await open();
  await expect.poll(() => page.locator('.states strong').allInnerTexts()).toEqual(['109', '1', '1', '1', '106']);
  expect(await rowOf(page, 'is-up').innerText()).toMatch(/Online.*payments.*a moment ago.*Active/s);
  expect(await rowOf(page, 'is-down').innerText()).toMatch(/Offline for 2 hours.*3 hours ago/s);
  await press(page, 'Next page');
  await expect.poll(async () => (await handlesOn(page))[0]).toBe('worker-146');
  const all = await exported(page);
  expect(all).toHaveLength(109);
  expect(all.find((line) => line.startsWith('is-up'))).toContain(`'=1+1`);

  await stateButton(page, 'Never seen').click();
  await page.getByLabel('Handle').fill('IS-');
  await press(page, 'Search');
  await expect.poll(() => handlesOn(page)).toEqual(['is-new']);
  await page.reload();
  await expect.poll(() => handlesOn(page)).toEqual(['is-new']);
  expect(await exported(page)).toEqual([expect.stringMatching(/^is-new,payments,never/)]);
});

test('a member pauses, resumes, enrols and deletes from the fleet, on a phone', async () => {
  const { vrai, open } = await startFleet();
  const page = await open({ viewport: { width: 360, height: 740 } });
  await press(page, 'Manage is-up');
  await expectText(page, MARKUP);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await confirm(page, 'Pause', 'Pause the agent');
  await expect.poll(() => rowOf(page, 'is-up').innerText()).toContain('Paused');
  await confirm(page, 'Resume', 'End the pause');
  await expect.poll(() => rowOf(page, 'is-up').innerText()).toContain('Online');

  await press(page, 'Enrol an agent');
  const handle = page.getByRole('dialog').getByLabel('Handle');
  await handle.fill('no spaces');
  await press(page, 'Enrol the agent');
  await expectText(page, 'A handle has 3 to 32');
  await handle.fill('fresh');
  await press(page, 'Enrol the agent');
  expect(await vrai.client({ apiKey: await takeSecret(page) }).getMe()).toMatchObject({ handle: 'fresh' });
  await press(page, 'Manage fresh');
  await press(page, 'Delete');
  await page.getByLabel('Type fresh to confirm').fill('fresh');
  await press(page, 'Delete for good');
  await expect.poll(() => handlesOn(page)).toEqual(['is-down', 'is-new', 'is-resting', 'is-up']);
});

test('profiles and card search name the team and the state, and an agent’s link shows that agent alone', async () => {
  const { vrai, up } = await startFleet();
  const page = await newTab();
  const states = { 'is-up': 'Online', 'is-down': 'Offline', 'is-resting': 'Paused', 'is-new': 'Never seen' };
  for (const [handle, state] of Object.entries(states)) {
    await go(page, `${vrai.url}/a/${handle}`);
    expect(await page.locator('.profile-head').innerText()).toMatch(new RegExp(`${state}.*Team payments`, 's'));
  }
  expect(await page.locator('.gains').innerText(), 'a team can add no wallet').not.toContain('Wallet');
  await go(page, `${vrai.url}/cards?team=payments`);
  expect(await page.locator('.card-result').innerText()).toMatch(/Team payments.*Online/s);

  await go(page, (await up.api.createOwnerLink()).url);
  await press(page, 'Confirm and sign in');
  await expectText(page, 'Only a member of the team payments');
  expect(await page.locator('main').innerText()).not.toMatch(/is-down|Tokens|Alerts|Proofs|Unlock|Replace key/);
});

test('an ordinary owner pauses their agent, and sees the name that the operator gave them', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register('loner');
  await vrai.operator.approveClaim(agent.claim.code, { owner_name: 'ada lovelace' });
  const page = await signIn(await newTab(), await vrai.operator.createRecoveryLink(agent.id));
  await expectText(page, 'ada lovelace');
  await confirm(page, 'Pause', 'Pause the agent');
  await expectText(page, 'Paused until');
});

test('a token is shown once, listed with its maker and last use, named in the trail, and revoked', async () => {
  const { vrai } = await startCompanyVrai();
  const page = await openTeamPage(vrai, 'ada');
  await press(page, 'Tokens');
  await confirm(page, 'Make a token', 'Make the token');
  await expectText(page, 'Choose at least one scope');
  await page.getByLabel('What it is for').fill(MARKUP);
  await page.getByLabel('add agents').check();
  await expectAccessible(page);
  await press(page, 'Make the token');
  const token = await takeSecret(page);
  const pipeline = vrai.client({ token });
  await pipeline.enroll('payments', { handle: 'invoicer' });

  await press(page, 'Audit');
  await expectText(page, `by the token “${MARKUP}”`);
  await expectText(page, 'by ada@example.com');
  await press(page, 'Tokens');
  await expect.poll(() => page.locator('main').innerText()).toMatch(/Made by\s+ada@example.com.*Last used\s+a moment/s);
  expect(await page.content()).not.toContain(token);
  await confirm(page, 'Revoke', 'Revoke the token');
  await expectText(page, 'The token is revoked');
  expect(await codeOf(pipeline.enroll('payments', { handle: 'too-late' }))).toBe('invalid_key');
});

test('removing a listed person first shows what will end', async () => {
  const { vrai } = await startCompanyVrai();
  await vrai.operator.updateTeam('payments', { group: null });
  await vrai.operator.changeMembers('payments', { add: ['ada@example.com'] });
  const page = await openTeamPage(vrai, 'ada');
  await press(page, 'Members');
  await press(page, 'Add members');
  await page.getByLabel('Email addresses').fill('stranger@example.com, cy@example.com');
  await press(page, 'Add them');
  await expectText(page, 'cy@example.com');

  const leaver = await openTeamPage(vrai, 'stranger');
  await press(leaver, 'Tokens');
  await press(leaver, 'Make a token');
  await leaver.getByLabel('What it is for').fill('Laptop');
  await leaver.getByLabel('read the registry').check();
  await press(leaver, 'Make the token');
  const laptop = vrai.client({ token: await takeSecret(leaver) });

  await press(page.locator('.line', { hasText: 'stranger@example.com' }), 'Remove');
  await expect.poll(() => page.getByRole('dialog').innerText()).toMatch(/1 session and 1 token.*Laptop/s);
  await expectAccessible(page);
  expect((await laptop.getTeam('payments')).name).toBe('payments');
  await press(page, 'Remove them');
  await expectText(page, 'They are removed');
  expect(await codeOf(laptop.getTeam('payments'))).toBe('invalid_key');
  await leaver.reload();
  await expectText(leaver, 'Sign in as an owner');
});

test('the operator filters the fleet by team, moves an agent, and turns an owner into a team', async () => {
  const { vrai } = await startFleet();
  await vrai.team('support');
  const loner = await vrai.register('loner');
  await vrai.operator.approveClaim(loner.claim.code, { owner_name: 'ada lovelace' });
  const page = await openConsole(vrai);
  await press(page, 'Fleet');
  await press(page, 'Manage is-up');
  await press(page, 'Move to a team');
  await page.getByLabel('Name of the team').fill('suport');
  await press(page, 'Move is-up');
  await expectText(page, 'No team has that name');
  await page.getByLabel('Name of the team').fill('support');
  await press(page, 'Move is-up');
  await expect.poll(() => rowOf(page, 'is-up').innerText()).toContain('support');

  await press(page, 'Manage loner');
  await expectText(page, 'ada lovelace');
  await expectAccessible(page);
  await press(page, 'Turn the owner into a team');
  await page.getByLabel('Name, shown').fill('research');
  await press(page, 'Create the team');
  await expect.poll(() => rowOf(page, 'loner').innerText()).toContain('research');
  await page.getByRole('combobox', { name: 'Team' }).selectOption('research');
  await expect.poll(() => handlesOn(page)).toEqual(['loner']);
});

test('the operator edits and deletes teams, makes a token, and removes a person', async () => {
  const { vrai, payments } = await startCompanyVrai();
  await payments.enroll();
  await openTeamPage(vrai, 'ada');
  const page = await signInAs(await visit(`${vrai.url}/operator`), 'olu');
  await press(page, 'People');
  await press(page.locator('.line', { hasText: 'ada@example.com' }), 'Remove');
  await expectText(page, 'This ends 1 session and 0 tokens');
  await press(page, 'Remove them');
  await expectText(page, 'They are removed');

  await press(page, 'Teams');
  const team = page.getByRole('region', { name: 'payments' });
  await press(team, 'Edit');
  await page.getByLabel('Group at').fill(MARKUP);
  await page.getByLabel('Most agents').fill('40');
  await press(page, 'Save');
  await expect.poll(() => team.innerText()).toContain(MARKUP);
  expect((await vrai.operator.getTeam('payments')).agent_limit).toBe(40);
  await press(team, 'Members and tokens');
  await press(team, 'Make a token');
  await page.getByLabel('read the registry').check();
  await press(page, 'Make the token');
  expect(await takeSecret(page)).toMatch(/^vrai_tk_/);
  await expectAccessible(page);

  await press(team, 'Delete');
  await press(page, 'Delete the team');
  await expectText(page, 'still has agents');
  await press(page, 'Close');
  await press(page.getByRole('region', { name: 'support' }), 'Delete');
  await press(page, 'Delete the team');
  await expectText(page, 'The team support is deleted');
});
