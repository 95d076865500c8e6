import { toA2A } from '@vrai/sdk';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { softwareCard } from '../support/cards.ts';
import { openVrai } from '../support/index.ts';
import { expectAccessible, expectText, go, newTab, press, visit } from './browser.ts';

let vrai;
beforeAll(async () => {
  vrai = await openVrai();
});
afterAll(() => vrai.close());

async function validate(card) {
  const page = await visit(`${vrai.url}/docs/validator`);
  const box = page.getByLabel('Agent Card, as JSON');
  await box.fill(JSON.stringify(card, null, 2));
  await press(page, 'Validate');
  return { page, box };
}

test('the validator’s problems stay while they are mended, and lead to numbered lines', async () => {
  const { page, box } = await validate(softwareCard({ version: 'one', privacy: { level: 'secret' } }));
  await expectText(page, '2 problems');
  await expectAccessible(page);
  const last = page.getByRole('button', { name: /^Line/ }).last();
  await last.click();
  expect(await box.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd))).toContain('"secret"');
  const numbers = page.locator('.code-box pre');
  expect((await numbers.innerText()).split('\n')).toContain((await last.innerText()).replace('Line ', ''));
  const scrolled = (part) => part.evaluate((it) => it.scrollTop);
  expect(await scrolled(box)).toBeGreaterThan(0);
  await expect.poll(async () => (await scrolled(numbers)) - (await scrolled(box))).toBe(0);

  await page.keyboard.type('"level": "public"');
  await expectText(page, '2 problems before your last edit');
  await press(page, 'Validate');
  await expectText(page, '1 problem\n');
});

test('the validator warns as the command does, and withdraws its verdict at an edit', async () => {
  const { page, box } = await validate(softwareCard({ status: 'private' }));
  await expectText(page, 'This card is valid.');
  await expectText(page, 'Line 7: status While this is "private" the card is not listed');
  await expectText(page, 'This address is a placeholder');
  await box.press('x');
  await expectText(page, '2 warnings before your last edit');
  expect(await page.getByText('This card is valid').count()).toBe(0);
});

test('the validator converts an A2A card, and can put it back', async () => {
  const a2a = toA2A(softwareCard({ endpoints: [{ ...softwareCard().endpoints[0], protocol: 'a2a', auth: 'none' }] }));
  const { page, box } = await validate(a2a);
  await expectText(page, 'This is an A2A card');
  expect(await page.getByText('problem').count()).toBe(0);
  await press(page, 'Convert');
  await expectText(page, 'This card is valid.');
  expect(JSON.parse(await box.inputValue())).toMatchObject({ capabilities: [{ id: 'translate' }] });
  await press(page, 'Put the A2A card back');
  await expectText(page, 'This is an A2A card');
  expect(JSON.parse(await box.inputValue())).toEqual(a2a);

  await box.fill(JSON.stringify({ name: 'Tides', skills: a2a.skills }));
  await press(page, 'Validate');
  await expectText(page, 'cannot be converted. The A2A card has no usable address');
});

test('the validator names each problem, and sends the card nowhere', async () => {
  const page = await newTab();
  const calls = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  await go(page, `${vrai.url}/docs/validator`);
  await press(page, 'Validate');
  await expectText(page, 'This card is valid');
  for (const [text, verdict] of [
    [JSON.stringify({ ...softwareCard(), version: 'one', tool_policy: {} }), 'tool_policy'],
    [`\uFEFF${JSON.stringify(softwareCard(), null, '\t').replaceAll('\n', '\r\n')}`, 'This card is valid'],
    ['{“id”: 1}', 'straight double quotes'],
    [`// Mine\n${JSON.stringify(softwareCard()).replace(/}$/, ',}')}`, 'only vrai card publish'],
    [JSON.stringify({ $schema: 'x', ...softwareCard() }), 'only vrai card publish'],
    [JSON.stringify(softwareCard()) + ' '.repeat(65_536), 'only vrai card publish'],
    [JSON.stringify({ $schema: 'https://agentcard.schema/v1', ...softwareCard() }), 'This card is valid.'],
    ['{"id": "a",\n"id": "b"}', 'Line 2: Column 7: The key "id" is also on line 1'],
    [`\n\n${JSON.stringify(softwareCard({ version: 'one' }), null, 2)}`, 'Line 6: version'],
  ]) {
    await page.getByLabel('Agent Card, as JSON').fill(text);
    await press(page, 'Validate');
    await expectText(page, verdict);
  }
  expect(calls).toEqual([]);
});
