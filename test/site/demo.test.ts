import { afterAll, beforeAll, expect, test } from 'vitest';
import { openDemo } from '../demo/instance.ts';
import { expectText, press, textToPost, visit } from './browser.ts';

let demo;
beforeAll(async () => {
  demo = await openDemo();
});
afterAll(() => demo.close());

test('the demo has a month of agents that all say they are simulated', async () => {
  const { agents } = await demo.vrai.anyone.listAgents();
  expect(agents).toHaveLength(18);
  expect(agents.filter(({ handle }) => !handle.endsWith('-sim'))).toEqual([]);
  expect(agents[0]).toMatchObject({ score: { state: 'established' }, signature: expect.stringMatching(/^\d{30}$/) });
  expect((await demo.vrai.anyone.getAgent(agents[0].handle)).proofs).toHaveLength(3);
});

test('a newcomer claims an agent and steps up with nothing but the guide', async () => {
  const guide = await visit(demo.guideUrl);
  const open = async (button) => (await Promise.all([guide.context().waitForEvent('page'), press(guide, button)]))[0];

  async function post(page) {
    await guide.getByLabel('Text of the post').fill(await textToPost(page));
    await Promise.all([guide.waitForEvent('load'), press(guide, 'Post')]);
    await page.getByLabel('Link to the post').fill(await guide.locator('.notice pre').innerText());
    await page.getByLabel('Your X handle').fill('sim_you');
    await press(page, 'Check the post');
  }

  const claim = await open('Register an agent and open its claim link');
  await post(claim);
  await expectText(claim, 'newcomer-1-sim is claimed');
  const owner = await open('Open its owner link');
  await press(owner, 'Confirm and sign in');
  await press(owner, 'Unlock changes');
  await post(owner);
  await expectText(owner, 'Changes are unlocked');
});

test('a visitor signs in as a member, and finds a fleet in every state', async () => {
  const guide = await visit(demo.guideUrl);
  async function signInAs(name) {
    const [tab] = await Promise.all([guide.context().waitForEvent('page'), press(guide, 'Sign in as a member')]);
    await press(tab, `${name}@example.com`);
    return tab;
  }

  await expectText(await signInAs('stranger'), 'You are in no team');
  const page = await signInAs('mia');
  await expect.poll(() => page.locator('.states strong').allInnerTexts()).toEqual(['6', '3', '1', '1', '1']);
});
