import { DAY_S, HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { startVrai } from '../support/index.ts';
import {
  confirm,
  expectAccessible,
  expectText,
  go,
  openConsole,
  press,
  submitPost,
  textOn,
  textToPost,
  visit,
} from './browser.ts';
import { callsTo, loseAnswer, pressTwice, returnTo } from './mishaps.ts';

async function claimPage(options = {}) {
  const vrai = await startVrai(options);
  const agent = await vrai.register('tide-reader');
  return { vrai, agent, page: await visit(agent.claim.url) };
}

test('an owner claims an agent, and the secret leaves the address but outlasts a reload', async () => {
  const { vrai, agent, page } = await claimPage();
  await expectText(page, 'Claim tide-reader');
  expect(page.url()).toBe(`${vrai.url}/claim`);
  await page.reload();
  await expectText(page, '10 tries left');
  await expectAccessible(page);

  const intent = new URL(await page.getByRole('link', { name: 'Post on X' }).getAttribute('href'));
  expect(intent.pathname).toBe('/intent/tweet');
  expect(intent.searchParams.get('text')).toBe(await textToPost(page));
  await submitPost(page, vrai, 'Ada_Example');
  await expectText(page, 'tide-reader is claimed');
  expect(await agent.api.getMe()).toMatchObject({ state: 'claimed' });
  await page.reload();
  await expectText(page, 'It belongs to @Ada_Example');
  await expectText(page, 'Keep your post');
  expect(await textOn(page)).not.toContain('GitHub');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(agent.secret);
});

test('each turn-down is explained and costs a try, and a mistyped link costs none', async () => {
  const { vrai, page } = await claimPage();
  const text = await textToPost(page);
  const gone = vrai.x.post({ author: 'ada', text });
  vrai.x.deletePost(gone.id);
  const used = await vrai.claimed();
  const cases = [
    ['https://x.com/ada', 'not a link to a post', 10],
    [vrai.x.post({ author: 'someone', text }).url, 'by another account', 9],
    [vrai.x.post({ author: 'ada', text: 'Hello' }).url, 'does not hold this code', 8],
    [vrai.x.post({ author: 'ada', text, at: Date.parse('2026-01-01') }).url, 'older than the code', 7],
    [gone.url, 'X does not show that post', 6],
    [`https://x.com/ada/status/${used.postId}`, 'used on Vrai before', 5],
  ];
  await page.getByLabel('Your X handle').fill('ada');
  for (const [url, explanation, tries] of cases) {
    await page.getByLabel('Link to the post').fill(url);
    await press(page, 'Check the post');
    await expectText(page, explanation);
    await expectText(page, `${tries} tries left`);
  }
  await expectAccessible(page);
});

test('the last try ends the claim and says when the next link comes', async () => {
  const { vrai, agent, page } = await claimPage();
  for (let tries = 0; tries < 9; tries++) await vrai.claim(agent, 'ada', { text: 'Hello' });
  await page.reload();
  await expectText(page, '1 try left');
  await submitPost(page, vrai, 'ada', { text: 'Hello' });
  await expectText(page, 'That was the last try');
  await page.reload();
  await expectText(page, 'By 2 Nov 2026, 11:15 UTC');
});

test('a protected account gets a hint, and its claim can be tried again', async () => {
  const { vrai, page } = await claimPage();
  vrai.x.fail(403);
  await submitPost(page, vrai, 'ada');
  await expectText(page, 'A person will review this claim');
  await expectText(page, 'your account is protected');
  await expectAccessible(page);
  vrai.x.fail(null);
  await page.getByText('try the post again').click();
  await submitPost(page, vrai, 'ada');
  await expectText(page, 'tide-reader is claimed');
});

test('a claim that someone else completed meanwhile names them', async () => {
  const { vrai, agent, page } = await claimPage();
  await expectText(page, '10 tries left');
  await vrai.claim(agent, 'bo');
  await submitPost(page, vrai, 'ada');
  await expectText(page, 'It belongs to @bo');
  expect(await textOn(page)).not.toContain('Keep your post');
});

test('asking for an approval that was given meanwhile shows the agent as claimed', async () => {
  const { vrai, agent, page } = await claimPage({ env: { VRAI_CLAIM_METHOD: 'operator' } });
  await expectText(page, agent.claim.code);
  await vrai.operator.approveClaim(agent.claim.code, { owner_name: 'me' });
  await press(page, 'Ask for approval');
  await expectText(page, 'tide-reader is claimed');
});

test('an owner at the limit is told how to free a slot', async () => {
  const { vrai, page } = await claimPage({ env: { VRAI_AGENTS_PER_OWNER: '1' } });
  await vrai.claimed('first-one', 'ada');
  await submitPost(page, vrai, 'ada');
  await expectText(page, 'already owns 1 agent');
});

test('an ended link is explained, and a new link works in the same tab', async () => {
  const vrai = await startVrai();
  const page = await visit(`${vrai.url}/claim`);
  await expectText(page, 'A claim starts with the link');
  const old = await vrai.register();
  vrai.clock.advance(2 * DAY_S);
  await go(page, old.claim.url);
  await expectText(page, 'This claim link has ended');
  await go(page, `${(await vrai.register('second-one')).claim.url}).`);
  await expectText(page, 'Claim second-one');
});

test('with no X, the owner asks for approval and the operator names them', async () => {
  const { vrai, agent, page } = await claimPage({ env: { VRAI_CLAIM_METHOD: 'operator' } });
  await expectText(page, agent.claim.code);
  await press(page, 'Ask for approval');
  await press(page, 'See if it is decided');
  await expectText(page, 'No decision yet');

  const operator = await openConsole(vrai);
  await confirm(operator, 'Approve', 'Approve tide-reader');
  await expectText(operator, 'a valid X handle');
  await operator.getByLabel('never published').fill('platform-team');
  await press(operator, 'Approve tide-reader');
  await expectText(operator, 'Nothing waits for review');

  await press(page, 'See if it is decided');
  await expectText(page, 'tide-reader is claimed');
});

async function inReview(post = {}) {
  const world = await claimPage();
  if (!post.text) world.vrai.x.fail(503);
  await submitPost(world.page, world.vrai, 'ada', post.text && { text: post.text(world.agent) });
  await expectText(world.page, 'A person will review this claim');
  world.vrai.x.fail(null);
  return world;
}

const reworded = { text: ({ claim }) => `This one is mine: ${claim.code}` };

test('a reworded post is offered no retry, and its link tells of the approval a day later', async () => {
  const { vrai, agent, page } = await inReview(reworded);
  await page.reload();
  await expectText(page, 'its words are not the ones that Vrai gave');
  expect(await textOn(page)).not.toContain('try the post again');
  vrai.clock.advance(DAY_S);
  await loseAnswer(page, '/claims/lookup');
  await press(page, 'See if it is decided');
  await expectText(page, 'Vrai did not answer');
  await pressTwice(page, 'See if it is decided');
  await expectText(page, 'No decision yet');
  await vrai.operator.approveClaim(agent.claim.code);
  await returnTo(page);
  await expect.poll(() => textOn(page)).not.toContain('No decision yet');
  const later = await go(await page.context().newPage(), agent.claim.url);
  await expectText(later, 'The claim was approved. It belongs to @ada');
});

test('a rejected claim says so, and when the next link comes', async () => {
  const { vrai, agent, page } = await inReview(reworded);
  vrai.clock.advance(HOUR_S);
  await vrai.operator.rejectClaim(agent.claim.code);
  await page.reload();
  await expectText(page, 'The claim was rejected');
  await expectText(page, 'By 3 Nov 2026, 11:15 UTC');
  await expectAccessible(page);
  vrai.clock.advance(DAY_S);
  await page.reload();
  await expectText(page, 'next check-in brings a new link');
  expect((await agent.checkIn()).claim.code).not.toBe(agent.claim.code);
});

test('a retry from review that is turned down says why', async () => {
  const { vrai, page } = await inReview();
  await page.getByText('try the post again').click();
  await submitPost(page, vrai, 'ada', { text: 'Hello' });
  await expectText(page, 'which ends the review. That post does not hold this code');
  await expectText(page, '9 tries left');
});

test('a double click uses one try, and the turn-down goes with the next edit', async () => {
  const { vrai, page } = await claimPage();
  await page.getByLabel('Link to the post').fill(vrai.x.post({ author: 'ada', text: 'Hello' }).url);
  await page.getByLabel('Your X handle').fill('ada');
  await pressTwice(page, 'Check the post');
  await expectText(page, 'does not hold this code');
  await expectText(page, '9 tries left');
  await page.getByLabel('Link to the post').fill('https://x.com/');
  await expect.poll(() => textOn(page)).not.toContain('does not hold this code');
});

test('a tab that is looked at again learns of the claim, and looks the ended link up only once', async () => {
  const { vrai, agent, page } = await claimPage();
  await expectText(page, '10 tries left');
  await vrai.claim(agent, 'ada');
  const lookups = callsTo(page, '/claims/lookup');
  await returnTo(page);
  await expectText(page, 'It belongs to @ada');
  await Promise.all([page.waitForResponse('**/agents/tide-reader'), returnTo(page)]);
  expect(lookups, 'a failed lookup uses up an attempt').toHaveLength(1);
});

test('a link that ran out, or whose agent is gone, says which', async () => {
  const { vrai, agent, page } = await claimPage();
  await expectText(page, '10 tries left');
  vrai.clock.advance(2 * DAY_S);
  await page.reload();
  await expectText(page, 'It lasted until 4 Nov 2026, 10:15 UTC');
  await agent.api.deleteMe();
  await page.reload();
  await expectText(page, 'tide-reader is no longer registered');
});
