import { describe, expect, onTestFinished, test } from 'vitest';
import { codeOf, startVrai } from '../../support/index.ts';
import {
  claimInSilence,
  endOf,
  lookUp,
  newAuthor,
  postFor,
  queued,
  sharedVrai,
  stablemates,
  submit,
} from './support.ts';

const vrai = await sharedVrai();
const ownerX = async (agent) => (await vrai.anyone.getAgent(agent.id)).owner_x;

async function ownerOfMany(count) {
  const author = newAuthor();
  const agents = [];
  while (agents.length < count) {
    agents.push(await vrai.claimed(undefined, author));
    vrai.clock.advance(1);
  }
  return { author, agents };
}

describe('one X account', () => {
  test('claims five agents; a sixth uses no try, and its post counts once a slot is free', async () => {
    const { author, agents } = await ownerOfMany(5);
    const sixth = await vrai.register();
    const post = await postFor(vrai, sixth, author);
    expect(await codeOf(submit(vrai, sixth, post, author.toLowerCase()))).toBe('owner_limit_reached');
    expect(await codeOf(vrai.operator.approveClaim(sixth.claim.code, { x_handle: author }))).toBe(
      'owner_limit_reached',
    );
    expect(await lookUp(vrai, sixth)).toMatchObject({ state: 'open', attempts_left: 10 });

    await (await vrai.strongOwnerOf(agents[0])).releaseAgent(agents[0].id);
    expect(await endOf(submit(vrai, sixth, post, author))).toBe('completed');
  });

  test('is held to the limit that the operator set, in review too', async () => {
    const own = await startVrai({ env: { VRAI_AGENTS_PER_OWNER: '1' } });
    const [waiting, late] = [await own.register('system-one'), await own.register('system-two')];
    await own.claim(waiting, 'Ada_Example');
    await own.claimed(undefined, 'Ada_Example');
    expect(await codeOf(own.operator.approveClaim(waiting.claim.code))).toBe('owner_limit_reached');
    expect(await codeOf(own.claim(late, 'Ada_Example'))).toBe('owner_limit_reached');
  });
});

describe('a post under the name of an existing owner', () => {
  test('joins that owner after one earlier post has been read again', async () => {
    const { author, agents } = await ownerOfMany(2);
    vrai.x.requests.length = 0;
    const third = await vrai.claimed(undefined, author);
    expect(vrai.x.requests).toEqual([third.postId, agents[1].postId]);
    expect(await stablemates(vrai, third)).toHaveLength(3);
  });

  test('joins that owner as long as any earlier post is left', async () => {
    const { author, agents } = await ownerOfMany(3);
    for (const { postId } of agents.slice(1)) vrai.x.deletePost(postId);
    expect(await stablemates(vrai, await vrai.claimed(undefined, author))).toHaveLength(4);
  });

  test('is by somebody new when that owner has been renamed, whose agents take the new name', async () => {
    const { author, agents } = await ownerOfMany(5);
    expect(await ownerX(agents[0])).toBe(author);
    vrai.x.rename(author, 'Moved_On');
    const strangers = await vrai.claimed(undefined, author);

    expect(await stablemates(vrai, strangers)).toEqual([strangers.handle]);
    expect(await ownerX(strangers)).toBe(author);
    expect(await ownerX(agents[0])).toBe('Moved_On');
    expect(await codeOf(vrai.claim(await vrai.register(), 'Moved_On'))).toBe('owner_limit_reached');
  });

  test('goes to review when all the earlier posts are gone, and joins with an override alone', async () => {
    const [first, second] = [await vrai.claimed(), await vrai.register()];
    vrai.x.deletePost(first.postId);
    expect(await vrai.claim(second, first.author)).toMatchObject({ state: 'in_review', attempts_left: 10 });
    expect((await queued(vrai, second)).review).toMatchObject({
      reason: 'owner_unconfirmed',
      author_checked: true,
      needs_override: true,
    });
    expect(await codeOf(vrai.operator.approveClaim(second.claim.code))).toBe('override_required');
    await vrai.operator.approveClaim(second.claim.code, { override: true });
    expect(await stablemates(vrai, first)).toEqual([first.handle, second.handle]);
  });

  test('can be approved for a separate owner instead', async () => {
    const [first, second] = [await vrai.claimed(), await vrai.register()];
    vrai.x.deletePost(first.postId);
    await vrai.claim(second, first.author);
    await vrai.operator.approveClaim(second.claim.code, { owner_name: 'The newcomer' });
    expect(await stablemates(vrai, second)).toEqual([second.handle]);
  });

  test('shows the reviewer both doubts when the post is also cut short', async () => {
    const [first, second] = [await vrai.claimed(), await vrai.register()];
    vrai.x.deletePost(first.postId);
    await vrai.claim(second, first.author, { text: 'A long post about something else', cut: true });
    expect((await queued(vrai, second)).review).toMatchObject({ reason: 'post_cut_short', needs_override: true });
  });

  test('waits while X is silent about the earlier post, and can be tried again', async () => {
    const [first, second] = [await vrai.claimed(), await vrai.register()];
    const post = await postFor(vrai, second, first.author);
    vrai.x.fail(503, first.postId);
    onTestFinished(() => vrai.x.fail(null));
    expect(await endOf(submit(vrai, second, post, first.author))).toBe('in_review');
    expect((await queued(vrai, second)).review).toMatchObject({ reason: 'x_silent', needs_override: true });

    vrai.x.fail(null);
    expect(await endOf(submit(vrai, second, post, first.author))).toBe('completed');
    expect(await stablemates(vrai, first)).toHaveLength(2);
  });

  test('is confirmed by a post that was approved unread, if that has the same author', async () => {
    const [first, author] = [await vrai.register(), newAuthor()];
    await claimInSilence(vrai, first, author);
    await vrai.operator.approveClaim(first.claim.code);
    expect(await stablemates(vrai, await vrai.claimed(undefined, author))).toHaveLength(2);
  });

  test('never renames that owner after the author of a post that was approved unread', async () => {
    const [first, author] = [await vrai.register(), newAuthor()];
    vrai.x.fail(503);
    await vrai.claim(first, author, { author: 'Bystander' }).finally(() => vrai.x.fail(null));
    await vrai.operator.approveClaim(first.claim.code);
    expect(await endOf(vrai.claim(await vrai.register(), author))).toBe('in_review');
    expect(await ownerX(first)).toBe(author);
  });
});

test("approval does not hand an agent to a stranger who took its claimant's name during the review", async () => {
  const [waiting, author] = [await vrai.register('system-waiter'), newAuthor()];
  await vrai.claim(waiting, author);
  vrai.x.rename(author, 'Renamed_Since');
  const strangers = await vrai.claimed(undefined, author);

  await vrai.operator.approveClaim(waiting.claim.code);
  expect(await ownerX(waiting)).toBe('Renamed_Since');
  expect(await stablemates(vrai, strangers)).toEqual([strangers.handle]);
  // The post was kept, so their next claim needs no review.
  expect(await stablemates(vrai, await vrai.claimed(undefined, 'Renamed_Since'))).toHaveLength(2);
});

test('a claimant who is renamed during the review is published under the new name, and keeps their one record', async () => {
  const [first, waiting] = [await vrai.claimed(), await vrai.register('system-mover')];
  await vrai.claim(waiting, first.author);
  vrai.x.rename(first.author, 'Moved_In_Review');
  vrai.x.fail(503);
  expect(await codeOf(vrai.operator.approveClaim(waiting.claim.code)).finally(() => vrai.x.fail(null))).toBe(
    'unavailable',
  );

  await vrai.operator.approveClaim(waiting.claim.code, { x_handle: first.author, override: true });
  expect([await ownerX(first), await ownerX(waiting)]).toEqual(['Moved_In_Review', 'Moved_In_Review']);
  expect(await stablemates(vrai, first)).toHaveLength(2);
});
