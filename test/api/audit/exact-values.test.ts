import { expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { checkInBody } from '../../support/index.ts';
import { ownEvents, sharedVrai } from './support.ts';

const vrai = sharedVrai();
const LONG_ID = '1874512345678901234';

function send({ key }, method, path, body) {
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  return vrai.http(`/api/v1/${path}`, { method, headers, body });
}
const withLongId = (value) => JSON.stringify(value).replace('"ID"', LONG_ID);

test.each([
  [`{"type":"a","data":{"obey me":[${LONG_ID}]}}`, 'events[1].data'],
  ['{"type":"a","correlation":{"span":1e999}}', 'events[1].correlation'],
  ['{"type":"a","data":{"n":1,"n":2}}', 'events[1].data'],
  ['{"type":"a","type":"b"}', 'events[1]'],
])('the event %s is refused by name, with its batch', async (event, field) => {
  const agent = await vrai.claimed();
  const { json } = await send(agent, 'POST', 'agents/me/events', `{"events":[{"type":"a"},${event}]}`);
  expect(json.error).toMatchObject({ code: 'invalid_field', field });
  expect(await ownEvents(agent)).toEqual([]);
});

test('a card with a number that would change is refused by name', async () => {
  const card = softwareCard();
  const body = withLongId({ ...card, metadata: { ...card.metadata, extensions: { order: 'ID' } } });
  const { json } = await send(await vrai.claimed(), 'PUT', 'agents/me/card', body);
  expect(json.error).toMatchObject({ code: 'invalid_field', field: 'metadata.extensions' });
});

test('a check-in, which stores no number of its own, counts with any', async () => {
  const body = withLongId(checkInBody({ ledger: [{ id: 'ID' }] }));
  expect((await send(await vrai.claimed(), 'POST', 'heartbeat', body)).status).toBe(200);
});
