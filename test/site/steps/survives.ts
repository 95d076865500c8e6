import { describe, expect, test } from 'vitest';
import { startVrai } from '../../support/index.ts';
import { expectText, go, newTab, press, textOn, textToPost } from '../browser.ts';
import { callsTo, loseAnswer, pressTwice, reloadDuring } from '../mishaps.ts';

interface Step {
  /** Takes a new browser as far as the step. Gives the step's address, and whatever the other functions need. */
  reach(vrai, page): Promise<{ url: string }>;
  /** Gets a tab past what it must pass once, such as the console's token. */
  enter?(page, world): Promise<unknown>;
  /** Opens the dialog or fills the form. */
  prepare?(page, world): Promise<unknown>;
  button: string;
  /** The end of the path that the button calls. */
  path: string;
  /** What the page says when all goes well. */
  done: string;
  /** What it says after each mishap, where that is not `done`. */
  lost?: string;
  reloaded?: string;
  late?: string;
  /** After a lost answer the button is still there, and pressing it again leads to these words. */
  retried?: string;
  /** Asserts what Vrai holds once the step is taken. */
  check(world, page): Promise<unknown>;
  env?: Record<string, string>;
}

/** Tries one step of a flow with each of four mishaps. */
export function survivesMishaps(name: string, step: Step) {
  const { button, path, done, lost = done, reloaded = done, late = done, retried } = step;

  async function open(page, world) {
    await go(page, world.url);
    await step.enter?.(page, world);
    await step.prepare?.(page, world);
    return page;
  }

  async function arrive() {
    const [vrai, page] = await Promise.all([startVrai({ env: step.env }), newTab()]);
    const world = { vrai, ...(await step.reach(vrai, page)) };
    return { world, page: await open(page, world) };
  }

  async function expectEnd(page, world, words) {
    await expectText(page, words);
    await page.locator('[aria-disabled=true]').first().waitFor({ state: 'detached' });
    if (!words.includes('failed')) expect(await textOn(page)).not.toContain('” failed');
    await step.check(world, page);
  }

  describe(name, () => {
    test('survives a double click', async () => {
      const { world, page } = await arrive();
      const calls = callsTo(page, path);
      await pressTwice(page, button);
      await expectEnd(page, world, done);
      expect(calls).toHaveLength(1);
    });

    test('survives a lost answer', async () => {
      const { world, page } = await arrive();
      await loseAnswer(page, path);
      await press(page, button);
      if (retried) {
        await expectText(page, lost);
        await press(page, button);
      }
      await expectEnd(page, world, retried ?? lost);
    });

    test('survives a reload before the call, and one during it', async () => {
      const { world, page } = await arrive();
      await page.reload();
      await step.prepare?.(page, world);
      await reloadDuring(page, path, () => press(page, button));
      await expectEnd(page, world, reloaded);
    });

    test('survives a second tab that comes too late', async () => {
      const { world, page } = await arrive();
      const second = await open(await page.context().newPage(), world);
      await second.getByRole('button', { name: button, exact: true }).waitFor();
      await press(page, button);
      await expectText(page, done);
      await press(second, button);
      await expectEnd(second, world, late);
    });
  });
}

/** Posts the page's text on X once, and fills every tab's form with that post, as a visitor would. */
export async function fillInPost(page, world) {
  world.post ??= world.vrai.x.post({ author: 'ada', text: await textToPost(page) });
  await page.getByLabel('Link to the post').fill(world.post.url);
  await page.getByLabel('Your X handle').fill('ada');
}

export async function expectEvents({ vrai }, type, count = 1) {
  expect((await vrai.operator.listAllEvents({ type })).events).toHaveLength(count);
}
