import type { JSONPath, JSONVisitor, Node } from 'jsonc-parser';
import { shownKey } from './card/shown-key.ts';
import { survivesParsing } from './exact-json.ts';
import { formatPath } from './field-path.ts';

const RELAXED = { allowTrailingComma: true };
const DEEPEST = 200;
const ADVICE: [startsWith: RegExp, advice: string][] = [
  [/^[\u2018\u2019\u201c\u201d'\u00a0]/, ' Use straight double quotes and ordinary spaces.'],
  [/^```/, ' Remove the Markdown code fence around it.'],
];

export interface JsonText {
  value: unknown;
  /** The line of a path such as `endpoints[0].url`, or of the nearest thing around it that exists. */
  lineOf(path: string): number;
}

/** The text is not JSON, or has no single meaning. Lines and columns count from 1. */
export class JsonTextError extends Error {
  override readonly name: string = 'JsonTextError';
  readonly line: number;
  readonly column: number;

  constructor(message: string, line: number, column: number) {
    super(message);
    this.line = line;
    this.column = column;
  }
}

/** Reads JSON as people write it: a byte order mark, comments and trailing commas are fine. */
export async function parseJsonText(written: string): Promise<JsonText> {
  // Loaded late: its build for Node breaks when it is bundled, which must not stop a program that never calls this.
  const parser = await import('jsonc-parser');
  const text = written.replace(/^\ufeff/, '');
  const lines = checkAndLocate(parser, text);
  const lineOf = (place: string): number => {
    const around = place.replace(/(\.[^.[]*|\[[^[]*\])$/, '');
    return lines.get(place) ?? (around === place ? 1 : lineOf(around));
  };
  // The parser's trees have no prototypes, so "__proto__" stays an ordinary key on the way to plain objects.
  const tree = parser.parseTree(text, [], RELAXED) as Node;
  return { value: JSON.parse(JSON.stringify(parser.getNodeValue(tree))), lineOf };
}

/** Stops at whatever has no single meaning, and gives the line on which each value starts. */
function checkAndLocate(
  { printParseErrorCode, visit }: typeof import('jsonc-parser'),
  text: string,
): Map<string, number> {
  const lines = new Map<string, number>();
  const refuse = (line: number, column: number, reason: string): never => {
    throw new JsonTextError(reason, line + 1, column + 1);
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
      if (typeof value === 'number' && !survivesParsing(text.slice(offset, offset + length))) {
        refuse(line, column, 'This number is too large or too precise to keep exactly. Put it in quotes.');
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
