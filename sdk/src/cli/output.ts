import { spellOut } from '../rules/untrusted.ts';
import type { Failure } from './failure.ts';

/** Anything but a string is left out, so that a line can be conditional. */
export type Line = string | false | null | undefined;

/** Characters that could move a terminal's cursor or disguise the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

const printable = (text: string): string => text.replace(UNPRINTABLE, spellOut);

export function printLines(lines: Line[], stream: NodeJS.WritableStream): void {
  for (const line of lines) if (typeof line === 'string') stream.write(`${printable(line)}\n`);
}

export function printJson(data: unknown): void {
  printLines([JSON.stringify(data)], process.stdout);
}

export function printFailure(error: Failure, json: boolean): void {
  if (json) printJson({ error });
  else printLines(`vrai: ${error.message}`.split('\n'), process.stderr);
}

export function columns(rows: string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
