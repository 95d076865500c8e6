import { Expression } from './call.ts';

const LONGEST_LINE = 56;

export interface Notation {
  key(name: string): string;
  text(value: string): string;
  expression(value: Expression): string;
}

/** Writes a value as JSON or as JavaScript, each part on one line if it is short. */
export function literal(value: unknown, notation: Notation): string {
  if (value instanceof Expression) return notation.expression(value);
  if (typeof value === 'string') return notation.text(value);
  if (typeof value !== 'object' || value === null) return String(value);

  const isList = Array.isArray(value);
  const parts = Object.entries(value).map(
    ([name, part]) => `${isList ? '' : `${notation.key(name)}: `}${literal(part, notation)}`,
  );
  const line = parts.join(', ');
  const [open, close, space] = isList ? ['[', ']', ''] : ['{', '}', line && ' '];
  if (line.length <= LONGEST_LINE) return `${open}${space}${line}${space}${close}`;
  return `${open}\n${parts.join(',\n').replaceAll(/^/gm, '  ')}\n${close}`;
}
