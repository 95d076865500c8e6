import { describe, expect, onTestFinished, test } from 'vitest';
import { codeOf, refusal } from '../../support/index.ts';
import { endOf, lookUp, newAuthor, postFor, queued, sharedVrai, submit, withoutTable } from './support.ts';

const vrai = await sharedVrai();
const COMPLETED = { state: 'completed', reason: null, attempts_left: 10 };
const turnedDown = (reason) => ({ state: 'open', reason, attempts_left: 9 });

/** Claims a new agent with the post that `write` makes of the claim's text and code. */
async function claimWith(write) {
  const agent = await vrai.register();
  const { post_text: text, code } = await lookUp(vrai, agent);
  const author = newAuthor();
  const post = vrai.x.post({ author, text, ...write(text, code) });
  return { agent, outcome: await submit(vrai, agent, post, author) };
}

describe('a good post', () => {
  test('is worded by the claim page, and tags nobody', async () => {
    const agent = await vrai.register('harbor-scout');
    expect(await lookUp(vrai, agent)).toEqual({
      handle: 'harbor-scout',
      code: agent.claim.code,
      state: 'open',
      attempts_left: 10,
      expires_at: '2026-11-04T10:15:00Z',
      method: 'x',
      post_text: `I'm claiming my AI agent "harbor-scout" on Vrai. Code ${agent.claim.code} ${vrai.url}/a/harbor-scout`,
    });
  });

  test('gives the agent an owner and a score, which deleting the post does not undo', async () => {
    const agent = await vrai.claimed(undefined, 'Grace_Example');
    vrai.x.deletePost(agent.postId);
    await vrai.operator.runJobs();
    expect(await vrai.anyone.getAgent(agent.handle)).toMatchObject({
      claimed: true,
      state: 'claimed',
      owner_x: 'Grace_Example',
      claimed_at: '2026-11-02T10:15:00Z',
      score: { value: 200 },
    });
    expect(await agent.checkIn()).toMatchObject({ claimed: true, claim: null });
  });

  test.each(['x.com', 'twitter.com'])('counts once, however it is spelled, when the embed names %s', async (host) => {
    const [first, second] = [await vrai.register(), await vrai.register()];
    const text = `${(await lookUp(vrai, first)).post_text} ${(await lookUp(vrai, second)).post_text}`;
    const { id } = vrai.x.post({ author: 'Ada_Example', text, host });

    const link = { url: `https://x.com/Ada_Example/status/${id}?s=20` };
    expect(await submit(vrai, first, link, ' @ada_example ')).toEqual(COMPLETED);
    expect((await vrai.anyone.getAgent(first.id)).owner_x).toBe('Ada_Example');
    const respelled = { url: `mobile.twitter.com/i/web/status/0${id}/photo/1` };
    expect(await submit(vrai, second, respelled, 'Ada_Example')).toEqual(turnedDown('post_reused'));
  });

  test.each([
    ['has no link', (text) => ({ text: text.replace(/ http.*/, '') })],
    ['is in capitals', (text) => ({ text: text.replace(/ http.*/, '').toUpperCase() })],
    ['has curly quotes', (text) => ({ text: text.replace("'", '’').replace(/"(.*)"/, '“$1”') })],
    ['has French quotes', (text) => ({ text: text.replace(/"(.*)"/, '« $1 »') })],
    ['has more words and lines', (text) => ({ text: `Big day 🎉\n${text.replace('. ', '.\n')} #agents` })],
    ['is dated 60 seconds before the claim', () => ({ at: vrai.clock.milliseconds() - 60_000 })],
  ])('still counts when it %s', async (_, write) => {
    expect((await claimWith(write)).outcome).toEqual(COMPLETED);
  });

  test('may name an agent whose handle is shaped like a step-up code', async () => {
    expect(await vrai.claim(await vrai.register('next-step-data-sync-task'))).toMatchObject(COMPLETED);
  });

  test('leaves nothing behind when storage fails midway, and completes when sent again', async () => {
    const agent = await vrai.register();
    const post = await postFor(vrai, agent, 'Half_Way');
    // The event is written last, after the owner, the post, the agent and its listing.
    expect(await withoutTable(vrai, 'Event', () => codeOf(submit(vrai, agent, post, 'Half_Way')))).toBe('internal');

    expect(await agent.api.getMe()).toMatchObject({ claimed: false, claim: agent.claim, score: null });
    expect((await vrai.anyone.listAgents({ q: agent.handle })).agents).toEqual([]);
    expect(await vrai.context.store.read.prisma.owner.count({ where: { xHandle: 'Half_Way' } })).toBe(0);
    expect(await submit(vrai, agent, post, 'Half_Way')).toEqual(COMPLETED);
  });
});

describe('a post is turned down, for one try', () => {
  test.each([
    ['post_too_old', 'is dated 61 seconds before the claim', () => ({ at: vrai.clock.milliseconds() - 61_000 })],
    ['author_mismatch', 'is by somebody else', () => ({ author: 'someone_else' })],
    ['code_not_found', 'has another code', (text, code) => ({ text: text.replace(code, 'VRAI-0000-0000') })],
    ['code_not_found', 'has the code in lower case', (text) => ({ text: text.toLowerCase() })],
    ['code_not_found', 'has a longer code', (text, code) => ({ text: text.replace(code, `${code}7`) })],
    ['code_not_found', "has the code only in its author's name", (text) => ({ text: 'Hello', displayName: text })],
    ['code_not_found', 'also holds a step-up code', (text) => ({ text: `${text} STEP-7Q4M-K2PX-9V3T` })],
  ])('as %s when it %s', async (reason, _, write) => {
    const { agent, outcome } = await claimWith(write);
    expect(outcome).toEqual(turnedDown(reason));
    expect(await lookUp(vrai, agent)).toMatchObject({ state: 'open', attempts_left: 9 });
  });

  test('as post_reused when it served a step-up', async () => {
    const owned = await vrai.claimed();
    const browser = await vrai.ownerOf(owned);
    const post = vrai.x.post({ author: owned.author, text: (await browser.startStepUp()).post_text });
    await browser.verifyStepUp({ post_url: post.url, x_handle: owned.author });
    expect(await submit(vrai, await vrai.register(), post, owned.author)).toEqual(turnedDown('post_reused'));
  });

  test('for the first of its faults: reused, too old, not found, author, code', async () => {
    const { postId: used } = await vrai.claimed();
    const old = vrai.x.post({ author: 'other', text: 'Hello' });
    vrai.clock.advance(61);
    const agent = await vrai.register();
    const [gone, foreign] = [0, 1].map(() => vrai.x.post({ author: 'other', text: 'Hello' }));
    for (const id of [used, old.id, gone.id]) vrai.x.deletePost(id);

    const reasons = [];
    for (const id of [used, old.id, gone.id, foreign.id]) {
      reasons.push((await submit(vrai, agent, { url: `https://x.com/me/status/${id}` }, 'me')).reason);
    }
    expect(reasons).toEqual(['post_reused', 'post_too_old', 'post_not_found', 'author_mismatch']);
  });

  test('and still counts afterwards, once the typed handle is right', async () => {
    const agent = await vrai.register();
    const post = await postFor(vrai, agent, 'Typo_Prone');
    await submit(vrai, agent, post, 'Typo_Pron');
    expect(await submit(vrai, agent, post, 'Typo_Prone')).toEqual({ ...COMPLETED, attempts_left: 9 });
  });
});

describe('no try is used', () => {
  const IN_REVIEW = { state: 'in_review', reason: null, attempts_left: 10 };

  test.each([
    ['post_url', 'https://x.com/Ada_Example', 'Ada_Example'],
    ['post_url', 'https://example.com/Ada_Example/status/2084000000000000000', 'Ada_Example'],
    ['x_handle', 'https://x.com/Ada_Example/status/2084000000000000000', 'Ada Example'],
  ])('by an unreadable %s (%s, %s)', async (field, url, author) => {
    const agent = await vrai.register();
    expect(await refusal(submit(vrai, agent, { url }, author))).toMatchObject({ code: 'invalid_field', field });
    expect((await lookUp(vrai, agent)).attempts_left).toBe(10);
  });

  test.each([403, 429, 500, 'garbage', 'drop'])('when X answers %s: the claim goes to review', async (outage) => {
    vrai.x.fail(outage);
    onTestFinished(() => vrai.x.fail(null));
    const { agent, outcome } = await claimWith(() => ({}));
    expect(outcome).toEqual(IN_REVIEW);
    expect((await queued(vrai, agent)).review).toMatchObject({ reason: 'x_silent', author_checked: false });
  });

  test.each([
    ['embed_mismatch', 'a repost', (text) => ({ repostOf: vrai.x.post({ author: 'original', text }).id })],
    ['post_cut_short', 'a post cut before the code', () => ({ cut: 20 })],
    ['post_cut_short', 'a post cut after the code', (text) => ({ text: `${text} ${'and more '.repeat(40)}` })],
    ['sentence_missing', 'the code alone', (_, code) => ({ text: `Giveaway! ${code}` })],
    ['sentence_missing', 'the sentence for another agent', (text) => ({ text: text.replace('"scout', '"other') })],
  ])('by the review for %s of %s', async (reason, _, write) => {
    const { agent, outcome } = await claimWith(write);
    expect(outcome).toEqual(IN_REVIEW);
    expect((await queued(vrai, agent)).review.reason).toBe(reason);
    expect(await endOf(vrai.claim(agent))).toBe('claim_in_review');
  });

  test('while the agent is suspended, which no post or approval gets past', async () => {
    const agent = await vrai.register();
    await vrai.operator.suspendAgent(agent.id, { reason: 'spam' });
    expect(await codeOf(vrai.claim(agent))).toBe('agent_suspended');
    expect(await codeOf(vrai.operator.approveClaim(agent.claim.code, { owner_name: 'Ada' }))).toBe('agent_suspended');
    await vrai.operator.reinstateAgent(agent.id, {});
    expect(await vrai.claim(agent)).toMatchObject(COMPLETED);
  });
});
