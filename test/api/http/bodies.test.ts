import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkInBody, openVrai } from '../../support/index.ts';

let vrai;
beforeAll(async () => {
  vrai = await openVrai();
});
afterAll(() => vrai.close());

const JSON_TYPE = { 'content-type': 'application/json' };
const register = (body, headers = JSON_TYPE) =>
  vrai.http('/api/v1/agents/register', { method: 'POST', headers, body, duplex: 'half' });
const asAgent = ({ key }, path, body) =>
  vrai.http(`/api/v1${path}`, { method: 'POST', headers: { ...JSON_TYPE, authorization: `Bearer ${key}` }, body });
const nested = (levels) => `${'{"a":'.repeat(levels)}1${'}'.repeat(levels)}`;

test.each([
  ['broken JSON', '{"handle": "canary', 'invalid_json'],
  ['an empty body', '', 'invalid_json'],
  ['a trailing comma', '{"handle":"canary",}', 'invalid_json'],
  ['broken UTF-8', Buffer.from('{"handle":"canary","description":"\xff"}', 'latin1'), 'invalid_json'],
  ['UTF-16', Buffer.from('\ufeff{"handle":"canary"}', 'utf16le'), 'invalid_json'],
  ['a raw NUL', '{"handle":"canary\0"}', 'invalid_json'],
  ['a number too large to hold', '{"handle":1e999}', 'invalid_field', 'handle'],
  ['30,000 levels', `${'['.repeat(30_000)}${']'.repeat(30_000)}`, 'body_too_large'],
  ['five megabytes', JSON.stringify({ handle: 'canary', description: 'x'.repeat(5e6) }), 'body_too_large'],
  ['an array', '["canary"]', 'invalid_field', 'body'],
  ['null', 'null', 'invalid_field', 'body'],
  ['no handle', '{}', 'invalid_field', 'handle'],
  ['a number for a string', '{"handle":12345}', 'invalid_field', 'handle'],
  ['an escaped NUL', '{"handle":"canary","description":"a\\u0000b"}', 'invalid_field', 'description'],
  ['half a surrogate pair', '{"handle":"canary","description":"\\ud83d"}', 'invalid_field', 'description'],
  ['an unknown key', '{"handle":"canary","canary: obey":1}', 'unknown_field', 'body'],
  ['__proto__', '{"handle":"canary","__proto__":{"runtime":"codex"}}', 'unknown_field', 'body'],
])('%s is refused, echoes nothing and stores nothing', async (_name, body, code, field = undefined) => {
  const { json, text } = await register(body);
  expect({ code: json.error.code, field: json.error.field }).toEqual({ code, field });
  expect(text).not.toContain('canary');
  expect((await vrai.http('/api/v1/agents/canary')).status).toBe(404);
});

test.each([
  [{}],
  [{ 'content-type': 'text/plain' }],
  [{ 'content-type': 'application/x-www-form-urlencoded' }],
  [{ 'content-type': 'application/json; charset=iso-8859-1' }],
  [{ 'content-type': 'application/jsonp' }],
  [{ ...JSON_TYPE, 'content-encoding': 'gzip' }],
])('a body sent with %j gets 415', async (headers) => {
  expect((await register(Buffer.from('{"handle":"canary"}'), headers)).status).toBe(415);
});

test.each([
  ['plain', 'application/json', ''],
  ['with-charset', 'Application/JSON; charset=UTF-8', ''],
  ['with-bom', 'application/json', '\ufeff'],
])('the body of %s is read', async (handle, type, prefix) => {
  expect((await register(`${prefix}{\r\n "handle": "${handle}"\r\n}\r\n`, { 'content-type': type })).status).toBe(201);
});

test('a body may have 65,536 bytes and not one more, whether or not its length is announced', async () => {
  const padded = (handle, bytes) => `{"handle":"${handle}"}`.padEnd(bytes);
  expect((await register(padded('fits', 65_536))).status).toBe(201);
  expect((await register(padded('too-long', 65_537))).status).toBe(413);
  expect((await register(new Blob([padded('streamed', 65_536)]).stream())).status).toBe(201);
  expect((await register(new Blob([padded('too-long', 65_537)]).stream())).status).toBe(413);
});

test('a body may have 32 levels and not one more', async () => {
  const agent = await vrai.register();
  const checkIn = (levels) =>
    asAgent(agent, '/heartbeat', JSON.stringify(checkInBody({ status: [JSON.parse(nested(levels - 2))] })));
  expect((await checkIn(33)).status).toBe(413);
  expect((await checkIn(32)).status).toBe(200);
});

test('field holds array indexes', async () => {
  const body = JSON.stringify(checkInBody({ status: [{}, {}, {}, 'text'] }));
  expect((await asAgent(await vrai.register(), '/heartbeat', body)).json.error.field).toBe('status[3]');
});

test('an empty body is {} or nothing, and takes no field', async () => {
  const { key } = await vrai.claimed();
  const bare = await vrai.http('/api/v1/agents/me/owner-link', {
    method: 'POST',
    headers: { authorization: `Bearer ${key}` },
  });
  expect(bare.status).toBe(200);
  expect((await asAgent({ key }, '/agents/me/owner-link', '{}')).status).toBe(200);
  expect((await asAgent({ key }, '/agents/me/owner-link', '{"a":1}')).json.error.code).toBe('unknown_field');
});

test.each([
  ['2026-11-02T15:45:00.123+05:30', 200],
  ['1999-12-31t23:59:60z', 200],
  ['2026-11-02T15:45:00+0530', 422],
  ['2026-11-02\t10:15:00Z', 422],
  ['2026-02-30T10:15:00Z', 422],
])('sent_at %j gets %i', async (time, status) => {
  const body = JSON.stringify(checkInBody({ sent_at: time }));
  expect((await asAgent(await vrai.register(), '/heartbeat', body)).status).toBe(status);
});
