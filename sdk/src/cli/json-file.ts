import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import {
  getNodeValue,
  type JSONPath,
  type JSONVisitor,
  type Node,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import { codeOf } from '../agent/files.ts';
import { shownKey } from '../rules/card/problem.ts';
import { formatPath } from '../rules/field-path.ts';
import { Failure } from './failure.ts';

const RELAXED = { allowTrailingComma: true };
const DEEPEST = 200;
const ADVICE: [startsWith: RegExp, advice: string][] = [
  [/^[\u2018\u2019\u201c\u201d'\u00a0]/, ' Use straight double quotes and ordinary spaces.'],
  [/^```/, ' Remove the Markdown code fence around it.'],
];

export interface JsonFile {
  name: string;
  value: unknown;
  /** The line of a path such as `endpoints[0].url`, or of the nearest thing around it that exists. */
  lineOf(path: string): number;
}

/** Reads JSON as editors save it: a byte order mark, comments and trailing commas are fine. */
export async function readJsonFile(path: string): Promise<JsonFile> {
  const name = path === '-' ? 'standard input' : path;
  const text = await readText(path, name);
  if (!text.trim()) throw new Failure('invalid_file', `${name} is empty.`);
  const lines = checkAndLocate(text, name);
  const lineOf = (place: string): number => {
    const around = place.replace(/(\.[^.[]*|\[[^[]*\])$/, '');
    return lines.get(place) ?? (around === place ? 1 : lineOf(around));
  };
  // The parser's trees have no prototypes, so "__proto__" stays an ordinary key on the way to plain objects.
  return { name, value: JSON.parse(JSON.stringify(getNodeValue(parseTree(text, [], RELAXED) as Node))), lineOf };
}

async function readText(path: string, name: string): Promise<string> {
  const bytes = await (path === '-' ? buffer(process.stdin) : readFile(path)).catch((error) => {
    const reason = codeOf(error) === 'ENOENT' ? 'there is no such file' : codeOf(error);
    throw new Failure('invalid_file', `Cannot read ${name}: ${reason}.`);
  });
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new Failure('invalid_file', `${name} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
  return new TextDecoder().decode(bytes);
}

/** Stops at whatever has no single meaning, and gives the line on which each value starts. */
function checkAndLocate(text: string, name: string): Map<string, number> {
  const lines = new Map<string, number>();
  const refuse = (line: number, column: number, reason: string): never => {
    throw new Failure('invalid_file', `${name}:${line + 1}:${column + 1}: ${reason}`);
  };
  const locate = (_offset: number, _length: number, line: number, column: number, pathOf: () => JSONPath): void => {
    const segments = pathOf();
    if (segments.length > DEEPEST) refuse(line, column, 'This is nested too deeply.');
    const place = formatPath(segments, '');
    if (lines.has(place)) {
      const key = JSON.stringify(shownKey(String(segments.at(-1))));
      refuse(line, column, `The key ${key} is also on line ${lines.get(place)}. Remove one of them.`);
    }
    lines.set(place, line + 1);
  };
  const visitor: JSONVisitor = {
    onObjectBegin: locate,
    onArrayBegin: locate,
    onLiteralValue(value, offset, length, line, column, pathOf) {
      if (typeof value === 'number' && (!Number.isFinite(value) || losesDigits(text.slice(offset, offset + length)))) {
        refuse(line, column, 'This number is too large to keep exactly. Put it in quotes.');
      }
      locate(offset, length, line, column, pathOf);
    },
    onError(error, offset, _length, line, column) {
      const fault = printParseErrorCode(error).replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      const [, advice = ''] = ADVICE.find(([pattern]) => pattern.test(text.slice(offset))) ?? [];
      refuse(line, column, `This is not JSON. ${fault}.${advice}`);
    },
  };
  visit(text, visitor, RELAXED);
  return lines;
}

function losesDigits(literal: string): boolean {
  return /^-?\d+$/.test(literal) && BigInt(literal) !== BigInt(Number(literal));
}
