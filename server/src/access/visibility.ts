import type { CardRecord } from '@vrai/sdk';
import type { Agent, Card, CardRevision } from '../storage/db.ts';
import { isClaimed } from './agents.ts';

type UnlistedReason = CardRecord['unlisted_reason'];
type Moderated = Pick<Agent, 'claimedAt' | 'suspendedFor' | 'textHiddenAt'>;
type CardSwitches = Pick<Card, 'status' | 'searchable'>;

/** Why nothing that the agent wrote is shown to the public; null when it is. */
export function textHiddenBecause(agent: Moderated): UnlistedReason {
  if (agent.suspendedFor) return 'agent_suspended';
  if (!isClaimed(agent)) return 'agent_unclaimed';
  return agent.textHiddenAt === null ? null : 'text_hidden';
}

export function cardIsPublic(agent: Moderated, card: Pick<Card, 'status'>): boolean {
  return !textHiddenBecause(agent) && card.status !== 'private';
}

export function cardUnlistedBecause(agent: Moderated, { status, searchable }: CardSwitches): UnlistedReason {
  const hidden = textHiddenBecause(agent);
  if (hidden) return hidden;
  if (status !== 'active') return status === 'private' ? 'card_private' : 'not_active';
  return searchable ? null : 'not_searchable';
}

export function isInDirectory(agent: Moderated, card: CardSwitches | undefined): boolean {
  return isClaimed(agent) && (!card || (card.status !== 'private' && card.searchable));
}

/** A private revision stays with the owner who released the agent, since the key passes to the next one. */
export function isKeptFrom({ ownerId }: Pick<Agent, 'ownerId'>, { keptFor }: Pick<CardRevision, 'keptFor'>): boolean {
  return keptFor !== null && keptFor !== ownerId;
}
