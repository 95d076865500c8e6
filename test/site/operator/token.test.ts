import { expect, test } from 'vitest';
import { startVrai } from '../../support/index.ts';
import { expectText, openConsole, press, visit } from '../browser.ts';
import { returnTo } from '../mishaps.ts';

test('a wrong token is refused, and the right one is kept only in the tab until it is locked', async () => {
  const vrai = await startVrai();
  const stranger = await visit(`${vrai.url}/operator`);
  await expectText(stranger, 'data/operator-token');
  await stranger.getByLabel('Operator token').fill('wrong');
  await press(stranger, 'Open the console');
  await expectText(stranger, 'not this server’s operator token');

  const page = await openConsole(vrai);
  await expectText(page, 'Nothing waits for review');
  await page.reload();
  await expectText(page, 'Nothing waits for review');
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
  await press(page, 'Lock');
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test('a changed token is asked for again, and the console goes on where it was', async () => {
  const vrai = await startVrai();
  const page = await openConsole(vrai);
  await press(page, 'Service');
  const token = 'n'.repeat(32);
  await vrai.restart({ VRAI_OPERATOR_TOKEN: token });
  await returnTo(page);
  await expectText(page, 'The operator token has changed');
  await page.getByLabel('Operator token').fill(token);
  await press(page, 'Open the console');
  await expectText(page, 'Busy switch Off');
});
