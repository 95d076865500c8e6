import { beforeEach, describe, expect, test } from 'vitest';
import { createXClient } from '../../server/src/outbound/x/client.ts';
import { postIdFromLink, postTime } from '../../server/src/outbound/x/post-link.ts';
import { serve } from '../stand-ins/loopback.ts';
import { startX, type XStandIn } from '../stand-ins/x.ts';
import { forThisTest, OUTAGES, SHORT_TIMEOUT_MS, STALLS } from './support.ts';

const NOW = Date.parse('2027-01-02T03:04:05.678Z');
const SILENT = { outcome: 'silent' };

let x: XStandIn;
beforeEach(async () => {
  x = await startX({ now: () => NOW });
  return x.close;
});

const read = (id: string, options = {}) => createXClient({ oembedUrl: x.oembedUrl, ...options }).readPost(id);
const post = (options = {}) => x.post({ author: 'Ada_Example', text: 'Hello', ...options });

test.each(['x.com', 'twitter.com'])('a post embedded from %s gives its author and own words', async (host) => {
  const { id } = post({ host, displayName: 'Code FAKE', text: `I'm "a" & @b\n#c https://vrai.sh/a/d` });
  expect(await read(id)).toEqual({
    outcome: 'found',
    author: 'Ada_Example',
    text: expect.stringMatching(/^I'm "a" & @b #c https:\/\/t\.co\/\w+$/),
    cutShort: false,
  });
  expect(x.requests).toEqual([id]);
});

test("a post's link gives its id, and its id gives its time", () => {
  const { id, url } = post();
  expect(postIdFromLink(url)).toBe(id);
  expect(postTime(id)).toBe(Math.floor(NOW / 1000));
});

test('a long post is cut short', async () => {
  const reading = await read(post({ text: `${'word '.repeat(60)}CODE` }).id);
  expect(reading).toMatchObject({ cutShort: true, text: expect.not.stringContaining('CODE') });
});

test('a repost is a mismatch', async () => {
  const { id } = x.post({ author: 'bo', repostOf: post().id });
  expect(await read(id)).toEqual({ outcome: 'mismatched', author: 'bo' });
});

test("a renamed account's old post names the new handle", async () => {
  const { id } = post();
  x.rename('ada_example', 'Ada_New');
  expect(await read(id)).toMatchObject({ outcome: 'found', author: 'Ada_New' });
});

test('a post deleted before X answers is not found', async () => {
  const { id } = post();
  const hold = x.hold();
  const reading = read(id);
  await hold.arrived();
  x.deletePost(id);
  hold.release();
  expect(await reading).toEqual({ outcome: 'not_found' });
});

test.each(OUTAGES)('X is silent during an outage (%s), and heard after it', async (outage) => {
  const { id } = post();
  x.fail(outage);
  expect(await read(id)).toEqual(SILENT);
  x.fail(null);
  expect(await read(id)).toMatchObject({ outcome: 'found' });
});

test.each(STALLS)('X is silent when time runs out (%s)', async (stall) => {
  x.fail(stall);
  expect(await read(post().id, { timeoutMs: SHORT_TIMEOUT_MS })).toEqual(SILENT);
});

test.each([[null], [7], [[]], [{}]])('an answer of %j is silence', async (json) => {
  const { url } = await forThisTest(serve(() => ({ json })));
  expect(await read('20', { oembedUrl: url })).toEqual(SILENT);
});

test('a good answer that is too large is not read', async () => {
  expect(await read(post({ displayName: 'a'.repeat(40_000) }).id)).toEqual(SILENT);
});

describe('redirects', () => {
  test.each([
    [2, 'not_found'],
    [3, 'silent'],
  ])('after %i on the same site, a missing post is %s', async (hops, outcome) => {
    let sent = 0;
    const { url } = await forThisTest(
      serve(() => (sent++ < hops ? { status: 301, headers: { location: '/moved' } } : 404)),
    );
    expect(await read('20', { oembedUrl: url })).toEqual({ outcome });
  });

  test('one to another site is not followed', async () => {
    const { url } = await forThisTest(
      serve((request) => ({ status: 302, headers: { location: x.oembedUrl + request.url.search } })),
    );
    expect(await read(post().id, { oembedUrl: url })).toEqual(SILENT);
    expect(x.requests).toEqual([]);
  });
});
