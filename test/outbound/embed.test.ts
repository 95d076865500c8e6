import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readEmbed } from '../../server/src/outbound/x/embed.ts';
import { embedOf } from '../stand-ins/x-markup.ts';

const ID = '1899700332588101785';
const FUZZ = { seed: 4663, numRuns: 1000 };
const LINK = `<a href="https://x.com/Ada/status/${ID}?ref_src=twsrc%5Etfw">March 12, 2025</a>`;

const quote = (words: string, closing = LINK) =>
  `<blockquote class="twitter-tweet"><p lang="en">${words}</p>&mdash; Ada (@Ada) ${closing}</blockquote>\n`;
const read = (html: unknown, authorUrl: unknown = 'https://x.com/Ada') =>
  readEmbed({ author_url: authorUrl, html }, ID);

test('entities are decoded once, links keep their words and breaks become spaces', () => {
  const html = quote('I&#39;m &quot;<a href="#">@bo</a>&quot;<br>&amp;lt; &lt;b&gt; é🙂');
  expect(read(html)).toEqual({
    outcome: 'found',
    author: 'Ada',
    text: `I'm "@bo" &lt; <b> é🙂`,
    cutShort: false,
  });
});

test("X's widget script is ignored", () => {
  const html = `${quote('Hi')}<script async src="https://platform.x.com/widgets.js"></script>\n`;
  expect(read(html)).toMatchObject({ outcome: 'found', text: 'Hi' });
});

test("the author is spelled as the profile's address spells it", () => {
  expect(read(quote('Hi'), 'https://twitter.com/ADA')).toMatchObject({ outcome: 'found', author: 'ADA' });
});

test.each([
  ['and so…', true],
  ['and so… ', true],
  ['and so… <a>https://t.co/abc</a> <a>pic.x.com/abc</a>', true],
  ['and so <a>https://t.co/ab</a>…', true],
  ['and so… on', false],
  ['and so...', false],
  ['<a>https://t.co/abc</a>', false],
  ['', false],
])('%j is cut short: %s', (words, cutShort) => {
  expect(read(quote(words))).toMatchObject({ cutShort });
});

test.each([
  ['another author', LINK.replace('/Ada/', '/Ada2/')],
  ['another post', LINK.replace(ID, '20')],
])('a closing link to %s is a mismatch, whatever the text links to', (_, closing) => {
  expect(read(quote(LINK, closing))).toEqual({ outcome: 'mismatched', author: 'Ada' });
});

test.each([
  ['no markup', undefined],
  ['a timeline', '<a class="twitter-timeline" href="https://x.com/Ada">Posts by Ada</a>'],
  ['another kind of quote', quote('Hi').replace('twitter-tweet', 'twitter-video')],
  ['two posts', quote('Parent') + quote('Reply')],
  ['two paragraphs', quote('Mine</p><p>Quoted')],
  ['a quote within the text', quote('<q>Quoted</q>')],
  ['no closing link', quote('Hi', '')],
  ['a closing link to another site', quote('Hi', LINK.replace('x.com', 'example.com'))],
  ['deep nesting', quote(`${'<i>'.repeat(8000)}Hi${'</i>'.repeat(8000)}`)],
])('%s is unreadable', (_, html) => {
  expect(read(html)).toBeNull();
});

test.each([null, 7, 'https://example.com/Ada', 'https://x.com/Ada/likes', 'https://x.com/'])(
  'an author of %j is unreadable',
  (authorUrl) => {
    expect(read(quote('Hi'), authorUrl)).toBeNull();
  },
);

const markup = fc.constantFrom(
  '<',
  '>',
  '&',
  '"',
  "'",
  '</p>',
  '<p>',
  '<br>',
  '<!--',
  '</blockquote>',
  '<script>',
  '&amp;',
  '&#39;',
);
const hostileText = fc
  .array(fc.oneof(markup, fc.string({ unit: 'grapheme', maxLength: 5 })))
  .map((parts) => parts.join(''));

test('any words come back as written, and no display name leaks into them', () => {
  const property = fc.property(hostileText, hostileText, (text, displayName) => {
    const post = { id: ID, author: 'Ada', text, displayName, at: 0, cut: false };
    expect(readEmbed(embedOf({ ...post, host: 'x.com' }), ID)).toMatchObject({ author: 'Ada', text });
  });
  fc.assert(property, FUZZ);
});

test("damaged markup never throws, and never makes a repost the author's own", () => {
  const html = quote('Hi <a href="#">@bo</a>', LINK.replace(ID, '20'));
  const property = fc.property(fc.nat(html.length), fc.nat(30), hostileText, (at, lost, inserted) => {
    expect(read(html.slice(0, at) + inserted + html.slice(at + lost))?.outcome).not.toBe('found');
  });
  fc.assert(property, FUZZ);
});
