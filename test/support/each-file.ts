import { appendFileSync } from 'node:fs';
import { afterAll, afterEach, expect, inject } from 'vitest';
import { breaches, seen } from './conformance.ts';

const expectNoBreach = () => expect(breaches.splice(0), 'answers outside the contract').toEqual([]);

afterEach(expectNoBreach);

afterAll(() => {
  appendFileSync(inject('seenFile'), [...seen].map((name) => `${name}\n`).join(''));
  expectNoBreach();
});
