import type { CardRecord } from '../generated/schemas.ts';
import type { UntrustedText } from './untrusted.ts';

const SUMMARY_BYTES = 280;
const ELLIPSIS = '…';
const utf8 = new TextEncoder();

/** A card record with as much of the agent's own text as `text` asks for. */
export function withText(
  { untrusted_card: card, ...record }: CardRecord,
  text: 'full' | 'summary' | 'none',
): CardRecord {
  if (!card || text === 'none') return record;
  if (text === 'full') return { ...record, untrusted_card: card };
  // Without what JSON would have to escape, the limit in bytes also holds on the wire.
  const line = `${card.name}: ${card.description}`.replace(/[\s\p{Cc}\\]+/gu, ' ').replaceAll('"', "'");
  return { ...record, untrusted_summary: shortened(line.trim()) as UntrustedText };
}

function shortened(line: string): string {
  if (utf8.encode(line).length <= SUMMARY_BYTES) return line;
  const { read } = utf8.encodeInto(line, new Uint8Array(SUMMARY_BYTES - utf8.encode(ELLIPSIS).length));
  return line.slice(0, read).replace(/ \S{0,20}$/, '') + ELLIPSIS;
}
