import { signIn } from '../browser.ts';
import { expectEvents, fillInPost, survivesMishaps } from './survives.ts';

async function registered(vrai) {
  const agent = await vrai.register('tide-reader');
  return { agent, url: agent.claim.url };
}

async function inReview(vrai) {
  const world = await registered(vrai);
  vrai.x.fail(503);
  await vrai.claim(world.agent, 'ada');
  vrai.x.fail(null);
  return world;
}

const checkingThePost = { button: 'Check the post', path: '/claims/verify' };

survivesMishaps('claiming by a post', {
  ...checkingThePost,
  reach: registered,
  prepare: fillInPost,
  done: 'Keep your post',
  check: (world) => expectEvents(world, 'claim.completed'),
});

survivesMishaps('a post that goes to review', {
  ...checkingThePost,
  async reach(vrai) {
    const world = await registered(vrai);
    return { ...world, post: vrai.x.post({ author: 'ada', text: `Mine: ${world.agent.claim.code}` }) };
  },
  prepare: fillInPost,
  done: 'its words are not the ones that Vrai gave',
  check: (world) => expectEvents(world, 'claim.in_review'),
});

survivesMishaps('trying the post again from review', {
  ...checkingThePost,
  reach: inReview,
  async prepare(page, world) {
    await page.getByText('try the post again').click();
    await fillInPost(page, world);
  },
  done: 'Keep your post',
  check: (world) => expectEvents(world, 'claim.completed'),
});

survivesMishaps('asking for approval', {
  env: { VRAI_CLAIM_METHOD: 'operator' },
  reach: registered,
  button: 'Ask for approval',
  path: '/claims/request-approval',
  done: 'You have asked for approval',
  check: (world) => expectEvents(world, 'claim.in_review'),
});

survivesMishaps('taking an agent for a team', {
  async reach(vrai, page) {
    await vrai.team('payments');
    await signIn(page, await vrai.operator.createTeamLink('payments'));
    return registered(vrai);
  },
  button: 'Take it for the team',
  path: '/payments/claims',
  done: 'tide-reader belongs to payments',
  check: (world) => expectEvents(world, 'claim.completed'),
});
