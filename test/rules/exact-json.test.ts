import { expect, test } from 'vitest';
import { firstLossInParsing } from '../../sdk/src/rules/exact-json.ts';

test.each(['0', '-0.0', '0.1', '1.50', '1E2', '0.00000012', '9007199254740992', '1000000000000000000000', '5e-324'])(
  'the number %s is kept',
  (literal) => expect(firstLossInParsing(`[${literal}]`)).toBeUndefined(),
);

test.each(['9007199254740993', '-9223372036854775808', '0.12345678901234567890', '1e999', '1e-999'])(
  'the number %s would change',
  (literal) => expect(firstLossInParsing(`{"a":[{},"1,[",{"b":${literal}}]}`)).toEqual(['a', 2, 'b']),
);

test('a key that repeats in one object is a loss, however it is spelled', () => {
  expect(firstLossInParsing('{"a":{"b":1,"\\u0062":2}}')).toEqual(['a', 'b']);
  expect(firstLossInParsing('{"a":"a","b":{"a":["a","a"]},"c":"\\"1e999"}')).toBeUndefined();
});
