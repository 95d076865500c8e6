import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mapInSlices } from '../../../server/src/core/slices.ts';
import { stringifyInSlices } from '../../../server/src/http/json.ts';

test('an answer that is written in slices is the same JSON', () =>
  fc.assert(
    fc.asyncProperty(fc.object(), async (answer) => {
      expect(await stringifyInSlices(answer)).toBe(JSON.stringify(answer));
    }),
  ));

test('other work runs while a costly list is converted', async () => {
  const order = [];
  setImmediate(() => order.push('other work'));
  await mapInSlices(['first', 'second'], (item) => {
    order.push(item);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  });
  expect(order).toEqual(['first', 'other work', 'second']);
});
