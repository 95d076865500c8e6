import { HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { startVrai } from '../../support/index.ts';
import { confirm, expectAccessible, expectText, openConsole, press } from '../browser.ts';

test('the busy switch works while the daily limit pauses the service', async () => {
  const vrai = await startVrai({ env: { VRAI_DAILY_REQUEST_LIMIT: '1' } });
  await vrai.anyone.getStats();
  const page = await openConsole(vrai);
  await press(page, 'Service');
  await expectText(page, 'Busy switch Off');
  await press(page, 'Turn on');
  await expectText(page, 'Busy switch On');
  vrai.clock.advance(24 * HOUR_S);
  expect(await vrai.anyone.getService()).toMatchObject({ busy: true });
});

test('a window is typed in UTC, and can be removed', async () => {
  const vrai = await startVrai();
  const page = await openConsole(vrai, { timezoneId: 'Asia/Tokyo' });
  await press(page, 'Windows');
  await press(page, 'Declare a window');
  await page.getByLabel('Starts').fill('2026-11-03T02:00');
  await page.getByLabel('Ends').fill('2026-11-03T03:30');
  await press(page, 'Declare the window');
  await expectText(page, '3 Nov 2026, 02:00 to 03:30 UTC');
  await expectAccessible(page);
  await confirm(page, 'Remove', 'Remove the window');
  await expectText(page, 'No windows');
});

test('the service’s controls work, and the audit trail records them', async () => {
  const vrai = await startVrai();
  const page = await openConsole(vrai);
  await press(page, 'Service');
  await press(page, 'Turn on');
  await expectText(page, 'Turn off');
  expect(await vrai.anyone.getService()).toMatchObject({ busy: true });
  await press(page, 'Run what is due');
  await expectText(page, 'The jobs ran');
  await confirm(page, 'Replace', 'Replace the signing key');
  await expectText(page, 'The signing key is replaced');
  await expectAccessible(page);
  await press(page, 'Audit');
  await expectText(page, 'The signing key was replaced');
});

test('Ledger and Ratings switch together, and a dialog leaves alone what another tab opened', async () => {
  const vrai = await startVrai();
  await vrai.claimed();
  const page = await openConsole(vrai);
  await press(page, 'Fleet');
  await expectText(page, '1 agent in all: 0 online');
  await press(page, 'Service');
  await press(page.getByRole('region', { name: 'Ledger' }), 'Switch on');
  await expectText(page, 'Ledger needs Ratings, so both open');
  await expectText(page, 'Every agent is scored again, and the highest score becomes 1,000');
  await vrai.operator.setModules({ open: ['shield'] });
  await press(page, 'Switch on Ratings and Ledger');
  await expectText(page, 'Open now: Ratings, Ledger, Shield');
  await press(page.getByRole('region', { name: 'Ratings' }), 'Switch off');
  await press(page, 'Switch off Ratings and Ledger');
  await expectText(page, 'Open now: Shield. The highest score is 550');
});
