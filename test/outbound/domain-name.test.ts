import { expect, test } from 'vitest';
import { provableDomain } from '../../server/src/outbound/domain-name.ts';

const nameOfLength = (length: number) => `${`${'a'.repeat(63)}.`.repeat(3)}${'b'.repeat(length - 196)}.com`;

test.each([
  ['example.com', 'example.com'],
  [' Agents.EXAMPLE.com.\n', 'agents.example.com'],
  ['www.example.co.uk', 'www.example.co.uk'],
  ['ada.github.io', 'ada.github.io'],
  ['faß.de', 'xn--fa-hia.de'],
  ['例え。jp', 'xn--r8jz45g.jp'],
  ['пример.рф', 'xn--e1afmkfd.xn--p1ai'],
])('%j is proven as %s', async (typed, domain) => {
  expect(await provableDomain(typed)).toBe(domain);
});

test.each([
  '',
  'com',
  'co.uk',
  'github.io',
  'localhost',
  'example.invented',
  'printer.local',
  '127.0.0.1',
  '0x7f.1',
  '[::1]',
  'https://example.com',
  'example.com/ada',
  'example.com\\ada',
  'example.com?a',
  'example.com:443',
  'ada@example.com',
  'ex%61mple.com',
  'exam ple.com',
  'exam\nple.com',
  'example.com\0',
  '*.example.com',
  '_dmarc.example.com',
  '-a.example.com',
  'a..example.com',
  'example.com..',
  `${'a'.repeat(64)}.com`,
])('%j cannot be proven', async (typed) => {
  expect(await provableDomain(typed)).toBeNull();
});

test("a name must leave room for the challenge's prefix", async () => {
  expect(await provableDomain(nameOfLength(237))).toHaveLength(237);
  expect(await provableDomain(nameOfLength(238))).toBeNull();
});
