import { expect, test } from 'vitest';
import { readJsonFile } from '../../sdk/src/cli/json-file.ts';
import { newMachine } from './support/machine.ts';

const VALUE = { name: 'Marée // haute', tags: ['a', 'b'] };
const CLEAN = JSON.stringify(VALUE, null, 2);

function read(content) {
  const machine = newMachine('http://localhost:9');
  machine.write('card.json', content);
  return readJsonFile(machine.path('card.json'));
}

test.each([
  ['a byte order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}\r\n\r\n`],
  ['comments', `// My card\n${CLEAN.replace('[', '[ /* two */')}`],
  ['trailing commas', CLEAN.replace('"b"', '"b",').replace(']', '],')],
])('a file with %s reads like a clean one', async (_name, content) => {
  expect((await read(content)).value).toStrictEqual(VALUE);
});

test.each([
  ['nothing', ' \n', 'is empty'],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le'), 'encoding UTF-8'],
  ['Latin-1', Buffer.from(CLEAN, 'latin1'), 'encoding UTF-8'],
  ['a repeated key', '{\n"a": 1,\n"a": {}}', ':3:6: The key "a" is also on line 2'],
  ['curly quotes', '{“a”: 1}', 'straight double quotes'],
  ['a Markdown fence', '```json\n{}\n```', 'Markdown code fence'],
  ['a missing comma', '{"a": 1\n"b": 2}', ':2:1: This is not JSON. Comma expected'],
  ['two values', '{}\n{}', ':2:1: This is not JSON'],
  ['a number that would be rounded', '{"id": 9007199254740993}', 'too large'],
  ['endless nesting', '['.repeat(100_000), 'nested too deeply'],
])('a file with %s is refused, with the cause', async (_name, content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('"__proto__" is an ordinary key', async () => {
  expect(Object.keys((await read('{"__proto__": {"a": 1}}')).value)).toEqual(['__proto__']);
});

test('a missing key is located at the object that lacks it', async () => {
  const { lineOf } = await read(CLEAN);
  expect(['tags[1]', 'tags[1].id', 'version'].map(lineOf)).toEqual([5, 5, 1]);
});
