import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseXHandle, postIdFromLink, postTime } from '../../server/src/outbound/x/post-link.ts';

const ID = '1899700332588101785';
const FUZZ = { seed: 4663, numRuns: 1000 };

describe('a pasted link', () => {
  test.each([
    `https://x.com/Ada_Example/status/${ID}`,
    `https://x.com/Ada_Example/status/${ID}?s=20&t=abc`,
    `http://www.twitter.com/ada/statuses/${ID}/`,
    `https://mobile.twitter.com/ada/status/${ID}/photo/1`,
    `https://x.com/i/status/${ID}#reply`,
    `https://x.com/i/web/status/${ID}`,
    `https://x.com/status/status/${ID}`,
    `https://d.fxtwitter.com/status/${ID}.mp4`,
    `https://fixupx.com/ada/status/${ID}/en`,
    `x.com/ada/status/${ID}`,
    `HTTPS://X.COM/ADA/STATUS/${ID}`,
    ` \thttps://x.com/ada/status/${ID}\r\n`,
    `\u200ehttps://x.com/ada/status/${ID}\u200b\u00a0`,
    `<https://x.com/ada/status/${ID}>`,
    `“https://x.com/ada/status/${ID}”`,
    `https://x.com/ada/status/${ID}.`,
    `https://x.com/ada/status/00${ID}`,
  ])('gives its id: %j', (link) => {
    expect(postIdFromLink(link)).toBe(ID);
  });

  test.each([
    '',
    ID,
    'https://x.com/ada',
    'https://t.co/abcdefghij',
    'https://x.com/ada/status/',
    'https://x.com/ada/status/0',
    `https://x.com/ada/status/${ID}abc`,
    `https://x.com/ada/status/${2n ** 64n}`,
    `https://x.com/i/lists/${ID}`,
    `https://x.com/search?q=/ada/status/${ID}`,
    `https://notx.com/ada/status/${ID}`,
    `https://x.com.example.com/ada/status/${ID}`,
    `https://x.com@example.com/ada/status/${ID}`,
    `ftp://x.com/ada/status/${ID}`,
    `https://x.com/ada/status/${ID}\n1`,
    `https://x.com/ada/status/${ID}?s=20 https://x.com/ada/status/20`,
  ])('gives no id: %j', (link) => {
    expect(postIdFromLink(link)).toBeNull();
  });

  test('keeps every digit of any 64-bit id, whatever its query', () => {
    const ids = fc.bigInt({ min: 1n, max: 2n ** 64n - 1n });
    const property = fc.property(ids, fc.webQueryParameters(), (id, query) => {
      expect(postIdFromLink(`x.com/ada/status/${id}?${query}`)).toBe(String(id));
    });
    fc.assert(property, FUZZ);
  });

  test('gives a canonical id or nothing, however it is damaged', () => {
    const link = `https://x.com/ada/status/${ID}`;
    const damage = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
    const property = fc.property(fc.nat(link.length), fc.nat(5), damage, (at, lost, inserted) => {
      const id = postIdFromLink(link.slice(0, at) + inserted + link.slice(at + lost));
      expect(id === null || (/^[1-9]\d*$/.test(id) && BigInt(id) < 2n ** 64n)).toBe(true);
    });
    fc.assert(property, FUZZ);
  });
});

describe("a post's time", () => {
  test('is read from its id, in whole seconds', () => {
    expect(postTime(ID)).toBe(Date.parse('2025-03-12T05:53:48Z') / 1000);
  });

  test.each(['20', '29700859247'])('is in 2010 for id %s, which carries none', (id) => {
    expect(new Date(postTime(id) * 1000).getUTCFullYear()).toBe(2010);
  });
});

describe('a typed handle', () => {
  test.each(['Ada_1', '@Ada_1', '  @Ada_1\n', '@ Ada_1', '＠Ada_1', '\u202a@Ada_1\u202c'])(
    'keeps only its name and capitals: %j',
    (typed) => {
      expect(parseXHandle(typed)).toBe('Ada_1');
    },
  );

  test.each(['', '@', 'Ada Example', 'ada-example', 'ada@example', 'adä', 'a'.repeat(16)])(
    'is refused when X has no such form: %j',
    (typed) => {
      expect(parseXHandle(typed)).toBeNull();
    },
  );
});
