import { fromTimestamp, VraiError } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { renderPage } from '../../server/site/dist/server/render.js';

function pageAfter(error, time = '12:00:00') {
  const api = { origin: 'http://localhost', getService: () => Promise.reject(error) };
  return renderPage({ api, path: '/', query: new URLSearchParams(), now: fromTimestamp(`2026-11-02T${time}Z`) });
}

test.each([
  ['23:59:10', 5, 'Vrai is unavailable'],
  ['23:59:58', 5, 'Vrai is unavailable'],
  ['23:59:10', 50, 'Vrai is paused'],
  ['23:00:00', 3599, 'Vrai is paused'],
])('a 503 at %s with a wait of %i seconds says "%s"', async (time, retryAfterS, words) => {
  const page = await pageAfter(new VraiError(503, { code: 'unavailable', retryAfterS }), time);
  expect(page).toMatchObject({ status: 503, html: expect.stringContaining(words), error: undefined });
});

test('a refusal that a page did not expect goes to the log, as the page says', async () => {
  const error = new VraiError(404, { code: 'not_found' });
  expect(await pageAfter(error)).toMatchObject({ status: 500, html: expect.stringContaining('logged'), error });
});
