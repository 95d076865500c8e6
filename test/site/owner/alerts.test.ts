import { expect, test } from 'vitest';
import { forThisTest } from '../../outbound/support.ts';
import { startMail } from '../../stand-ins/mail.ts';
import { startWebhookReceiver } from '../../stand-ins/webhook-receiver.ts';
import { startVrai } from '../../support/index.ts';
import { confirm, expectAccessible, expectText, go, newTab, press, visit } from '../browser.ts';

async function openAdding(link, tab = undefined) {
  const page = await go(await newTab(), link.url);
  await press(page, 'Confirm and sign in');
  if (tab) await press(page, tab);
  await press(page, 'Add a destination');
  return page;
}

test("a webhook shows its secret once, and a failed test shows the receiver's status", async () => {
  const vrai = await startVrai({ env: { VRAI_ALLOWED_INTERNAL_HOSTS: '127.0.0.1' } });
  const receiver = await forThisTest(startWebhookReceiver());
  const page = await openAdding(await vrai.operator.createRecoveryLink((await vrai.claimed()).id));
  expect(await page.getByLabel('Send to').locator('option').allInnerTexts()).toEqual(['Slack', 'Discord', 'Webhook']);
  await page.getByLabel('Send to').selectOption('Webhook');
  await page.getByLabel('Authentication').selectOption('A header');
  await page.getByLabel('Header name').fill('X-Key');
  await page.getByLabel('Header value').fill('sesame');
  await page.getByLabel('Address', { exact: true }).fill(vrai.url);
  await page.getByLabel('Every kind of alert').uncheck();
  await press(page, 'Add the destination');
  await expectText(page, 'internal address');
  await expectAccessible(page);
  await page.getByLabel('Address', { exact: true }).fill(receiver.url);
  await press(page, 'Add the destination');
  const secret = await page.locator('.result pre').innerText();
  await expectText(page, 'Agent overdue, Agent back, Never checked in');

  receiver.answerWith(401);
  await confirm(page, 'Send a test', 'Send it');
  await expectText(page, 'The test failed: the receiver answered 401.');
  await expectText(page, secret);
  expect(receiver.events(secret)).toMatchObject([{ type: 'webhook.test' }]);
  expect(receiver.deliveries[0].headers['x-key']).toBe('sesame');

  await press(page, 'Choose kinds');
  await page.getByLabel('Every kind of alert').check();
  await press(page, 'Save the kinds');
  await expectText(page, 'The kinds are saved.');
  await expectText(page, 'Every kind of alert');
  await confirm(page, 'Remove', 'Remove the destination');
  await expectText(page, 'Nobody is told yet');
});

test("a team's email address is confirmed by a press of the button, with no session", async () => {
  const mail = await forThisTest(startMail());
  const vrai = await startVrai({ env: { VRAI_SMTP_URL: mail.url, VRAI_ACCESS: 'private' } });
  const { name } = await vrai.team();
  const page = await openAdding(await vrai.operator.createTeamLink(name), 'Alerts');
  await page.getByLabel('Send to').selectOption('Email');
  await page.getByLabel('Address', { exact: true }).fill('on-call@example.com');
  await press(page, 'Add the destination');
  await expectText(page, 'Unconfirmed');
  await expectAccessible(page);

  const state = async () => (await vrai.operator.listTeamDestinations(name)).destinations[0].state;
  const reader = await visit(mail.linkFor('on-call@example.com'));
  await expectText(reader, 'Get alerts by email?');
  await expectAccessible(reader);
  expect(await state()).toBe('unconfirmed');
  await press(reader, 'Confirm my address');
  await expectText(reader, 'Your address is confirmed');
  expect(await state()).toBe('active');

  const again = await visit(mail.linkFor('on-call@example.com'));
  await press(again, 'Confirm my address');
  await expectText(again, 'has been used or has expired');
});
