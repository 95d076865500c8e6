import { afterAll, beforeAll, expect, test } from 'vitest';
import { robotCard } from '../support/cards.ts';
import { openVrai } from '../support/index.ts';
import { newTab, openConsole, press, signIn, visit } from './browser.ts';

const markup = (field) => `"'></pre><b data-markup>${field}</b>`;

let vrai;
let agent;
beforeAll(async () => {
  vrai = await openVrai();
  agent = await vrai.claimed('marked-up', 'ada', { description: markup('description') });
  await agent.api.publishCard(
    robotCard({
      name: markup('name'),
      description: markup('summary'),
      capabilities: [{ id: markup('id'), name: markup('capability'), description: markup('detail') }],
      endpoints: [
        {
          name: markup('endpoint'),
          url: 'https://example.com/"><b/data-markup>',
          protocol: 'http',
          auth: 'none',
          privacy: 'public',
        },
      ],
      embodiment: { class: markup('class') },
      trust: { score: 100, badges: [markup('badge')] },
    }),
  );
  await agent.api.recordEvents({
    events: [{ type: 'task.noted', reasonCode: 'noted', data: { note: '<b data-markup>note</b>' } }],
  });
  await vrai.claim(await vrai.register('system-helper', { description: markup('queued') }));
});
afterAll(() => vrai.close());

async function expectMarkedText(page, ...texts) {
  const marked = async () => (await page.locator('.agent-text').allTextContents()).join('\n');
  for (const text of texts) await expect.poll(marked).toContain(text);
  expect(await marked()).toContain('Written by the agent');
  expect(await page.locator('[data-markup]').count()).toBe(0);
}

test('a profile shows markup in the description and the card as marked text', async () => {
  const page = await visit(`${vrai.url}/a/marked-up`);
  const fields = ['description', 'name', 'summary', 'id', 'capability', 'detail', 'class', 'badge'];
  await expectMarkedText(page, ...fields.map(markup), '"><b/data-markup>', 'Self-declared trust');
  expect(await page.locator('.agent-text a').count()).toBe(0);
});

test('card search shows markup in results and in the query as text', async () => {
  const page = await visit(`${vrai.url}/cards?${new URLSearchParams({ capability: markup('id') })}`);
  await expectMarkedText(page, ...['name', 'summary', 'id'].map(markup));
  expect(await page.getByLabel('Capability id').inputValue()).toBe(markup('id'));
});

test('the dashboard shows markup in the description and in events as marked text', async () => {
  const page = await signIn(await newTab(), await agent.api.createOwnerLink());
  await expectMarkedText(page, markup('description'), '<b data-markup>note</b>');
});

test('the console shows markup in the queue and in events as marked text', async () => {
  const page = await openConsole(vrai);
  await expectMarkedText(page, markup('queued'));
  await press(page, 'Audit');
  await expectMarkedText(page, '<b data-markup>note</b>');
});
