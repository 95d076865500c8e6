import { DAY_S, HOUR_S } from '@vrai/sdk';
import { describe, expect, test } from 'vitest';
import { codeOf, refusal, startVrai } from '../../support/index.ts';
import { claimInSilence, endOf, inSeconds, lookUp, miss, queued, sharedVrai, stablemates } from './support.ts';

const vrai = await sharedVrai();
const approve = (agent, body = {}) => vrai.operator.approveClaim(agent.claim.code, body);
const ownerX = async (agent) => (await vrai.anyone.getAgent(agent.id)).owner_x;

describe('a claim in review', () => {
  test('tells the holder of its link why, until it has ended', async () => {
    const agent = await vrai.register();
    const review = () => vrai.anyone.lookupClaimReview({ secret: agent.secret });
    expect(await review()).toEqual({ reason: null });
    await claimInSilence(vrai, agent, 'Curious');
    expect(await review()).toEqual({ reason: 'x_silent' });
    await vrai.claim(agent, 'Curious', { text: `Mine: ${agent.claim.code}` });
    expect(await review()).toEqual({ reason: 'sentence_missing' });
    await approve(agent);
    expect(await codeOf(review())).toBe('link_expired');
  });

  test('neither expires, nor gets a successor, nor approves itself', async () => {
    const agent = await vrai.register();
    await claimInSilence(vrai, agent, 'Patient');
    vrai.clock.advance(30 * DAY_S);
    await vrai.operator.runJobs();

    expect(await endOf(lookUp(vrai, agent))).toBe('in_review');
    expect(await agent.checkIn()).toMatchObject({ claimed: false, claim: null });
    expect(await approve(agent)).toEqual({ state: 'completed', reason: null, attempts_left: 10 });
    expect(await ownerX(agent)).toBe('Patient');
  });

  test('completes by itself when the owner tries again and X is back', async () => {
    const agent = await vrai.register();
    await claimInSilence(vrai, agent);
    vrai.clock.advance(3 * DAY_S);
    expect(await vrai.claim(agent)).toMatchObject({ state: 'completed', attempts_left: 10 });
    expect(await queued(vrai, agent)).toBeUndefined();
  });

  test('keeps its place in the queue when X is still silent', async () => {
    const agent = await vrai.register();
    await claimInSilence(vrai, agent);
    vrai.clock.advance(HOUR_S);
    const { postId } = await claimInSilence(vrai, agent);
    expect((await queued(vrai, agent)).review).toMatchObject({ since: inSeconds(vrai, -HOUR_S), post_id: postId });
  });

  test('opens again with the time it had left when the next post is turned down', async () => {
    const agent = await vrai.register();
    vrai.clock.advance(40 * HOUR_S);
    await claimInSilence(vrai, agent);
    vrai.clock.advance(20 * HOUR_S);
    expect(await miss(vrai, agent)).toMatchObject({ state: 'open', attempts_left: 9 });
    expect((await agent.api.getMe()).claim).toEqual({ ...agent.claim, expires_at: inSeconds(vrai, 8 * HOUR_S) });
  });

  test('ends when the operator rejects it, and its post is not kept', async () => {
    const agent = await vrai.register();
    const { postId } = await claimInSilence(vrai, agent, 'Refused');
    expect(await endOf(vrai.operator.rejectClaim(agent.claim.code))).toBe('rejected');
    expect(await agent.api.getMe()).toMatchObject({ claimed: false, claim: null });
    expect(await queued(vrai, agent)).toBeUndefined();
    expect(await vrai.context.store.read.prisma.post.count({ where: { id: postId } })).toBe(0);
  });
});

describe('a flagged handle', () => {
  test('passes the post check first, and then waits for a person', async () => {
    const agent = await vrai.register('system-notice', { description: 'Says hello.' });
    expect(await miss(vrai, agent)).toMatchObject({ state: 'open', reason: 'code_not_found' });
    const { postId, ...outcome } = await vrai.claim(agent, 'Flag_Owner');
    expect(outcome).toEqual({ state: 'in_review', reason: null, attempts_left: 9 });
    expect(await queued(vrai, agent)).toMatchObject({
      agent_id: agent.id,
      handle_flagged: true,
      untrusted_description: 'Says hello.',
      review: {
        reason: 'handle_flagged',
        due_at: inSeconds(vrai, DAY_S),
        post_id: postId,
        x_handle: 'Flag_Owner',
        author_checked: true,
        needs_override: false,
      },
    });

    await approve(agent);
    const again = { secret: (await vrai.register()).secret, post_url: `x.com/i/status/${postId}`, x_handle: 'a' };
    expect((await vrai.anyone.verifyClaim(again)).reason).toBe('post_reused');
  });

  test('does not slip through on a second try after X was silent', async () => {
    const agent = await vrai.register('ignore-this');
    await claimInSilence(vrai, agent);
    expect(await endOf(vrai.claim(agent))).toBe('in_review');
    expect((await queued(vrai, agent)).review.reason).toBe('handle_flagged');
  });
});

describe('approval', () => {
  test('joins an existing owner on a checked handle', async () => {
    const [first, second] = [await vrai.claimed(), await vrai.register('prompt-smith')];
    await vrai.claim(second, first.author);
    await approve(second);
    expect(await stablemates(vrai, first)).toEqual([first.handle, second.handle]);
  });

  test('joins an existing owner on a handle that was only typed, with an override alone', async () => {
    const [first, second] = [await vrai.claimed(), await vrai.register()];
    await claimInSilence(vrai, second, first.author.toUpperCase());
    expect((await queued(vrai, second)).review).toMatchObject({ author_checked: false, needs_override: true });
    expect(await codeOf(approve(second))).toBe('override_required');
    expect(await codeOf(approve(second, { x_handle: first.author }))).toBe('override_required');
    expect(await stablemates(vrai, first)).toEqual([first.handle]);

    await approve(second, { override: true });
    expect(await stablemates(vrai, first)).toEqual([first.handle, second.handle]);
    expect(await ownerX(second)).toBe(first.author);
  });

  test('takes an open claim, for the X handle that the operator names', async () => {
    const agent = await vrai.register();
    expect(await queued(vrai, agent, 'open')).toMatchObject({ state: 'open', review: null });
    await approve(agent, { x_handle: ' @Named_One' });
    expect(await ownerX(agent)).toBe('Named_One');
  });

  test("never publishes an owner's name, and knows it again however it is typed", async () => {
    const [first, second] = [await vrai.register(), await vrai.register()];
    await approve(first, { owner_name: 'Zoë Lab' });
    await approve(second, { owner_name: ' zoe\u0308 lab ' });
    const profile = await vrai.anyone.getAgent(first.id);
    expect(profile).toMatchObject({ claimed: true, owner_x: null });
    expect(JSON.stringify([profile, await vrai.anyone.listAgents({ q: first.handle })])).not.toMatch(/zoë/i);
    expect(await stablemates(vrai, first)).toEqual([first.handle, second.handle]);
  });

  test('keeps a named owner apart from the X account of the same spelling', async () => {
    const [onX, named] = [await vrai.claimed(), await vrai.register()];
    await approve(named, { owner_name: onX.author });
    expect(await stablemates(vrai, onX)).toEqual([onX.handle]);
  });

  test.each([
    [{}, 'x_handle'],
    [{ x_handle: 'not a handle' }, 'x_handle'],
    [{ owner_name: '  ' }, 'owner_name'],
    [{ owner_name: 'Ada', x_handle: 'ada' }, 'owner_name'],
  ])('of an open claim refuses %j, which names no one owner', async (body, field) => {
    const agent = await vrai.register();
    expect(await refusal(approve(agent, body))).toMatchObject({ code: 'invalid_field', field });
    expect(await endOf(lookUp(vrai, agent))).toBe('open');
  });

  test('cannot be asked for where claims go through X', async () => {
    const { secret } = await vrai.register();
    expect(await codeOf(vrai.anyone.requestClaimApproval({ secret }))).toBe('method_unavailable');
  });
});

test('the queue pages through the longest waiting first, and leaves out ended claims', async () => {
  const own = await startVrai();
  const agents = await Promise.all([0, 1, 2, 3].map(() => own.register()));
  for (const index of [2, 0, 1]) {
    own.clock.advance(1);
    await claimInSilence(own, agents[index]);
  }
  const first = await own.operator.listClaims({ limit: 2 });
  const second = await own.operator.listClaims({ limit: 2, cursor: first.next_cursor });
  const waiting = [...first.claims, ...second.claims].map(({ agent_id }) => agent_id);
  expect(waiting).toEqual([2, 0, 1].map((index) => agents[index].id));
  expect(second.next_cursor).toBeNull();

  expect((await own.operator.listClaims({ state: 'open' })).claims).toMatchObject([{ agent_id: agents[3].id }]);
  own.clock.advance(2 * DAY_S);
  expect((await own.operator.listClaims({ state: 'open' })).claims).toEqual([]);
});

test('with the operator method, the claim page asks for approval and X is never called', async () => {
  const own = await startVrai({ env: { VRAI_CLAIM_METHOD: 'operator' } });
  const [asking, posting] = [await own.register(), await own.register()];
  const ask = () => own.anyone.requestClaimApproval({ secret: asking.secret });
  expect((await lookUp(own, asking)).method).toBe('operator');
  expect(await ask()).toEqual({ state: 'in_review', reason: null, attempts_left: 10 });
  expect(await codeOf(ask())).toBe('claim_in_review');
  expect(await endOf(own.claim(posting, 'Ada_Example'))).toBe('in_review');

  for (const agent of [asking, posting]) {
    expect((await queued(own, agent)).review).toMatchObject({ reason: 'approval_requested', x_handle: null });
    await own.operator.approveClaim(agent.claim.code, { x_handle: 'Ada_Example' });
  }
  await own.operator.runJobs();
  expect(await stablemates(own, asking)).toEqual([asking.handle, posting.handle]);
  expect(await codeOf(ask())).toBe('link_expired');
  expect(own.x.requests).toEqual([]);
});

test("an owner's unrelated long post does not let a stranger join them without an override", async () => {
  const vrai = await startVrai();
  await vrai.claimed('genuine-one', 'ada');
  const stranger = await vrai.register();
  expect((await vrai.claim(stranger, 'ada', { text: 'A long thread about tides', cut: true })).state).toBe('in_review');
  expect((await vrai.operator.listClaims()).claims[0].review.needs_override).toBe(true);
  expect(await codeOf(vrai.operator.approveClaim(stranger.claim.code))).toBe('override_required');
});

test.each([false, true])('a post in review for one claim cannot serve another (cut short: %s)', async (cut) => {
  const vrai = await startVrai();
  const agents = [await vrai.register('system-one'), await vrai.register()];
  const texts = await Promise.all(
    agents.map(async ({ secret }) => (await vrai.anyone.lookupClaim({ secret })).post_text),
  );
  const { url } = vrai.x.post({ author: 'ada', text: texts.join(' '), cut });
  const verify = ({ secret }) => vrai.anyone.verifyClaim({ secret, post_url: url, x_handle: 'ada' });
  expect((await verify(agents[0])).state).toBe('in_review');
  expect((await verify(agents[1])).reason).toBe('post_reused');
});

test("a short, complete post that ends in its author's own ellipsis is not taken for a cut one", async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  const { post_text: text } = await vrai.anyone.lookupClaim({ secret: agent.secret });
  expect((await vrai.claim(agent, 'ada', { text: `${text} at last…` })).state).toBe('completed');
});

test('a post that has served its own claim since is not approved for a stranger who submitted it too', async () => {
  const [stranger, agent] = [await vrai.register(), await vrai.register()];
  const { url } = vrai.x.post({ author: 'Post_Writer', text: (await lookUp(vrai, agent)).post_text });
  const verify = ({ secret }) => vrai.anyone.verifyClaim({ secret, post_url: url, x_handle: 'Post_Writer' });
  vrai.x.fail(503);
  await verify(stranger).finally(() => vrai.x.fail(null));
  expect(await endOf(verify(agent))).toBe('completed');
  expect(await approve(stranger, { override: true })).toMatchObject({ state: 'open', reason: 'post_reused' });
});
