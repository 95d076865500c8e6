import { nextCursor, readCursor } from '../../core/cursors.ts';
import { invalidField } from '../../core/refusal.ts';
import type { Matches, Position } from '../../services.ts';
import { scoreInKey, sortKeyOf } from '../derived/sort-keys.ts';

// A cursor holds the last card's place. For a request it also holds the rarities that ranked the first page, so that
// cards which are published meanwhile cannot reorder the rest.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const PLACE = /^(\d{4})(agt_\w{26})(?:(\d{1,9})_([\w-]*))?$/;

const listOf = (hasNeed: boolean): string => (hasNeed ? 'need' : 'cards');

export function readPosition(cursor: string | undefined, hasNeed: boolean): Position | undefined {
  const place = readCursor(listOf(hasNeed), cursor);
  if (!place) return undefined;
  const [, scoreKey, agentId, relevance = 0, rarities = ''] = PLACE.exec(place) ?? [];
  if (!scoreKey || !agentId) throw invalidField('cursor');
  return {
    relevance: Number(relevance),
    score: scoreInKey(scoreKey),
    agentId,
    rarities: [...rarities].map((digit) => DIGITS.indexOf(digit)),
  };
}

export function cursorAfter({ ranks, rarities }: Matches, limit: number, hasNeed: boolean): string | null {
  const ranking = `_${rarities.map((level) => DIGITS[level]).join('')}`;
  const places = ranks.map(
    ({ score, agentId, relevance }) => sortKeyOf(score, agentId) + (hasNeed ? relevance + ranking : ''),
  );
  return nextCursor(listOf(hasNeed), places, limit);
}
