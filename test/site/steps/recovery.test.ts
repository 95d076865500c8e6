import { DAY_S } from '@vrai/sdk';
import { expectText, go, press, signIn, submitPost, textToPost } from '../browser.ts';
import { recovering } from '../operator/queues.ts';
import { expectEvents, fillInPost, survivesMishaps } from './survives.ts';

const nameTheAgent = (page) => page.getByLabel('Handle of one of your agents').fill('tide-reader');

async function keyLost(vrai) {
  return { agent: await vrai.claimed('tide-reader', 'ada'), url: `${vrai.url}/owner` };
}

async function started(vrai, page) {
  const world = await keyLost(vrai);
  await nameTheAgent(await go(page, world.url));
  await press(page, 'Start a recovery');
  await textToPost(page);
  return world;
}

survivesMishaps('starting a recovery', {
  reach: keyLost,
  prepare: nameTheAgent,
  button: 'Start a recovery',
  path: '/owner/recovery',
  done: 'Post this from your X account',
  lost: 'Vrai did not answer',
  retried: 'Post this from your X account',
  reloaded: 'Start a recovery',
  late: 'Another tab has started a recovery',
  async check({ vrai }, page) {
    if (await page.getByRole('button', { name: 'Start a recovery' }).isVisible()) {
      await nameTheAgent(page);
      await press(page, 'Start a recovery');
    }
    // The code of the first tab is the one that may have been posted.
    await submitPost(page, vrai, 'ada', { text: await textToPost(page.context().pages()[0]) });
    await expectText(page, 'Your post is accepted');
  },
});

survivesMishaps('the post of a recovery', {
  reach: started,
  prepare: fillInPost,
  button: 'Check the post',
  path: '/recovery/verify',
  done: 'Come back after 3 Nov 2026, 10:15 UTC',
  check: (world) => expectEvents(world, 'recovery.started'),
});

survivesMishaps('finishing a recovery', {
  async reach(vrai, page) {
    const world = await started(vrai, page);
    await submitPost(page, vrai, 'ada');
    await expectText(page, 'Your post is accepted');
    vrai.clock.advance(DAY_S);
    return world;
  },
  button: 'Finish and sign in',
  path: '/recovery/complete',
  done: 'Now replace the key',
  lost: 'try again within 10 minutes',
  retried: 'Now replace the key',
  reloaded: 'try again within 10 minutes',
  late: 'Changes are unlocked',
  check: (world) => expectEvents(world, 'recovery.completed'),
});

survivesMishaps('cancelling a recovery', {
  async reach(vrai, page) {
    const world = await keyLost(vrai);
    await recovering(vrai, world.agent);
    await signIn(page, await vrai.operator.createRecoveryLink(world.agent.id));
    return world;
  },
  prepare: (page) => press(page, 'Cancel the recovery'),
  button: 'Cancel every recovery',
  path: '/recovery/cancel',
  done: 'The recovery is cancelled',
  lost: 'It may have been done all the same',
  retried: 'The recovery is cancelled',
  reloaded: 'A recovery was cancelled',
  check: (world) => expectEvents(world, 'recovery.cancelled'),
});
