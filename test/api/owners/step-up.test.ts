import { MINUTE_S } from '@vrai/sdk';
import { afterEach, expect, test } from 'vitest';
import { codeOf, refusal } from '../../support/index.ts';
import { fromNow, postBy, sharedVrai, steppedUp } from './support.ts';

const vrai = sharedVrai();
afterEach(() => vrai.x.fail(null));

async function asked() {
  const agent = await vrai.claimed();
  const browser = await vrai.ownerOf(agent);
  const { code, post_text: text } = await browser.startStepUp();
  return { agent, author: agent.author, browser, code, text };
}

test("the post is the protocol's sentence, and asking again keeps the code", async () => {
  const { browser, code } = await asked();
  expect(code).toMatch(/^STEP(-[A-Z0-9]{4}){3}$/);
  vrai.clock.advance(MINUTE_S);
  expect(await browser.startStepUp()).toEqual({
    code,
    post_text: `I approve changes to my agents on Vrai, including new keys, release and deletion. I did not post this for anyone else. Code ${code}`,
    expires_at: fromNow(vrai, 29 * MINUTE_S),
  });
});

test('an accepted post is a strong proof for 30 minutes, in that browser and over that agent alone', async () => {
  const { agent, author, browser, text } = await asked();
  const other = await vrai.ownerOf(agent);
  expect(await browser.verifyStepUp(postBy(vrai, author, text))).toEqual({
    state: 'completed',
    reason: null,
    strong_until: fromNow(vrai, 30 * MINUTE_S),
  });
  expect(await codeOf(other.removeWebhook())).toBe('step_up_required');

  vrai.clock.advance(30 * MINUTE_S - 1);
  await browser.removeWebhook();
  vrai.clock.advance(1);
  expect(await codeOf(browser.removeWebhook())).toBe('step_up_required');
  expect((await browser.getOwner()).session).toMatchObject({ scope: 'one_agent', strong_until: null });
});

test('a code lasts 30 minutes', async () => {
  const [first, second] = [await asked(), await asked()];
  const submit = ({ browser, author, text }) => browser.verifyStepUp(postBy(vrai, author, text));
  vrai.clock.advance(30 * MINUTE_S - 1);
  expect(await submit(first)).toMatchObject({ state: 'completed' });
  vrai.clock.advance(1);
  expect(await codeOf(submit(second))).toBe('link_expired');
});

const secondsAgo = (seconds) => ({ at: vrai.clock.milliseconds() - seconds * 1000 });

test.each([
  ['by someone else', 'author_mismatch', ({ text }) => postBy(vrai, 'thief', text)],
  [
    "by someone else under the owner's name",
    'author_mismatch',
    ({ author, text }) => ({ ...postBy(vrai, 'thief', text), x_handle: author }),
  ],
  [
    "that is the owner's repost of a thief's",
    'author_mismatch',
    ({ author, text }) => postBy(vrai, author, '', { repostOf: vrai.x.post({ author: 'thief', text }).id }),
  ],
  ['with the code but not the sentence', 'code_not_found', ({ author, code }) => postBy(vrai, author, `Hello ${code}`)],
  ['with a second code', 'code_not_found', ({ author, text }) => postBy(vrai, author, `${text} STEP-AAAA-BBBB-CCCC`)],
  ['that is cut short', 'code_not_found', ({ author, text }) => postBy(vrai, author, text, { cut: 60 })],
  ['from 61 s before the code', 'post_too_old', ({ author, text }) => postBy(vrai, author, text, secondsAgo(61))],
  [
    'that served the claim',
    'post_reused',
    ({ agent, author }) => ({ post_url: `https://x.com/${author}/status/${agent.postId}`, x_handle: author }),
  ],
  [
    'that was deleted',
    'post_not_found',
    ({ author, text }) => {
      const { id, url } = vrai.x.post({ author, text });
      vrai.x.deletePost(id);
      return { post_url: url, x_handle: author };
    },
  ],
])('a post %s is turned down as %s, and the code stays good', async (_, reason, postFor) => {
  const stepUp = await asked();
  const { browser, author, text } = stepUp;
  expect(await browser.verifyStepUp(postFor(stepUp))).toEqual({ state: 'open', reason, strong_until: null });
  expect(await browser.verifyStepUp(postBy(vrai, author, text, secondsAgo(60)))).toMatchObject({ state: 'completed' });
});

test("a thief who reads the owner's post on X cannot use it", async () => {
  const { agent, author, browser, text } = await asked();
  const thief = await vrai.ownerOf(agent);
  await thief.startStepUp();
  const post = postBy(vrai, author, text);
  expect(await thief.verifyStepUp(post)).toMatchObject({ reason: 'code_not_found' });
  await browser.verifyStepUp(post);
  expect(await thief.verifyStepUp(post)).toMatchObject({ reason: 'post_reused' });
});

test.each(['the new post', 'the earlier post'])("X's silence about %s asks for another try", async (which) => {
  const { agent, author, browser, text } = await asked();
  const post = postBy(vrai, author, text);
  vrai.x.fail(503, which === 'the earlier post' ? agent.postId : undefined);
  expect(await refusal(browser.verifyStepUp(post))).toMatchObject({ code: 'unavailable', retryAfterS: 30 });
  vrai.x.fail(null);
  expect(await browser.verifyStepUp(post)).toMatchObject({ state: 'completed' });
});

test('a renamed owner steps up, and a thief who took the old name does not', async () => {
  const { agent, author, browser } = await asked();
  vrai.x.rename(author, 'new_name');
  expect(await vrai.stepUp(browser, author)).toMatchObject({ reason: 'author_mismatch' });
  expect(await vrai.stepUp(browser, 'new_name')).toMatchObject({ state: 'completed' });
  expect((await vrai.anyone.getAgent(agent.id)).owner_x).toBe('new_name');
});

test('an owner whose earlier posts are all gone steps up under the name on record only', async () => {
  const { agent, author, browser } = await asked();
  vrai.x.deletePost(agent.postId);
  expect(await vrai.stepUp(browser, 'thief')).toMatchObject({ reason: 'author_mismatch' });
  expect(await vrai.stepUp(browser, author)).toMatchObject({ state: 'completed' });
});

test('a step-up fails if the keys are revoked while X is being asked', async () => {
  const { agent, author, browser, text } = await asked();
  const owner = await steppedUp(vrai, agent);
  const hold = vrai.x.hold();
  const outcome = codeOf(browser.verifyStepUp(postBy(vrai, author, text)));
  await hold.arrived();
  await owner.revokeKeys(agent.id);
  hold.release();
  expect(await outcome).toBe('session_required');
});
