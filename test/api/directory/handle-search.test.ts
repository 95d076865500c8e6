import { expect, test } from 'vitest';
import { handlesContaining } from '../../../server/src/features/directory/handle-search.ts';
import { startVrai } from '../../support/index.ts';

test('a search finds the same handles wherever its stretches end, and lets other work run between them', async () => {
  const vrai = await startVrai();
  for (const handle of ['atide', 'bravo', 'ctide', 'dtide', 'echo', 'ftide']) await vrai.claimed(handle);
  const search = (...args) => handlesContaining(vrai.context.store.read, ...args);
  for (const stretch of [1, 2, 3, 6, 7]) {
    expect(await search('tide', '', 20, stretch)).toEqual(['atide', 'ctide', 'dtide', 'ftide']);
    expect(await search('tide', 'atide', 2, stretch)).toEqual(['ctide', 'dtide']);
  }

  const order = [];
  setImmediate(() => order.push('other work'));
  order.push(await search('nowhere', '', 20, 2));
  expect(order).toEqual(['other work', []]);
});
