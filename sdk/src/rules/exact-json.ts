import type { Segment } from './field-path.ts';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*|[{}[\],]/g;
const NUMBER = /^-?(\d+)\.?(\d*)(?:e(.+))?$/i;

/** Whether a JSON number has the same value once it is parsed and written back. `1.50` has; 2^53 + 1 has not. */
export function survivesParsing(literal: string): boolean {
  const parsed = Number(literal);
  const written = String(parsed);
  return written === literal || (Number.isFinite(parsed) && magnitude(written) === magnitude(literal));
}

/** One spelling for each absolute value. */
function magnitude(literal: string): string {
  const [, whole = '', fraction = '', exponent = 0] = NUMBER.exec(literal) ?? [];
  const digits = [...(whole + fraction)];
  const first = digits.findIndex((digit) => digit !== '0');
  if (first === -1) return '0';
  while (digits.at(-1) === '0') digits.pop();
  return `0.${digits.slice(first).join('')}e${Number(exponent) + whole.length - first}`;
}

/** Where `JSON.parse` first loses something of a valid JSON text: a number's digits, or the value of a repeated key. */
export function firstLossInParsing(text: string): Segment[] | undefined {
  const open: { at: Segment; keys?: Set<string> }[] = [];
  let previous = '';
  for (const [token] of text.matchAll(TOKEN)) {
    const holder = open.at(-1);
    let isLost = false;
    if (token === '{') open.push({ at: '', keys: new Set() });
    else if (token === '[') open.push({ at: 0 });
    else if (token === '}' || token === ']') open.pop();
    else if (token === ',') {
      if (typeof holder?.at === 'number') holder.at++;
    } else if (!token.startsWith('"')) isLost = !survivesParsing(token);
    else if (holder?.keys && (previous === '{' || previous === ',')) {
      const key: string = JSON.parse(token);
      isLost = holder.keys.has(key);
      holder.keys.add(key);
      holder.at = key;
    }
    if (isLost) return open.map(({ at }) => at);
    previous = token;
  }
  return undefined;
}
