import type { AgentCard } from '../../generated/schemas.ts';
import { isRecord } from '../json.ts';
import { toTimestamp } from '../time.ts';

/** A card that may lack the two times which Vrai sets itself. */
export type CardDraft = Omit<AgentCard, 'metadata'> & { metadata?: Partial<AgentCard['metadata']> };

/** The schema requires times that publishing replaces, so those left out are filled in. */
export function withTimes(draft: CardDraft, now?: Date): AgentCard;
export function withTimes(draft: unknown, now?: Date): unknown;
export function withTimes(draft: unknown, now: Date = new Date()): unknown {
  if (!isRecord(draft)) return draft;
  const { metadata = {} } = draft;
  if (!isRecord(metadata)) return draft;
  const time = toTimestamp(now.getTime() / 1000);
  const { created = time, updated = time } = metadata;
  return { ...draft, metadata: { ...metadata, created, updated } };
}
