import type { CardRecord } from '../../generated/schemas.ts';
import type { CardWarning } from '../../rules/card/index.ts';

const WHY_UNLISTED: Record<NonNullable<CardRecord['unlisted_reason']>, string> = {
  agent_unclaimed: 'the agent is unclaimed. A listed card also needs status "active" and discovery.searchable true',
  agent_suspended: 'the agent is suspended',
  text_hidden: "the operator has hidden the agent's text",
  card_private: 'its status is "private", which also keeps the agent out of the directory',
  not_active: 'its status is not "active"',
  not_searchable: 'discovery.searchable is false, which also keeps the agent out of the directory',
};

export function listingSentence({ listed, unlisted_reason: reason }: CardRecord): string {
  return listed ? 'The card is listed.' : `The card is not listed: ${reason && (WHY_UNLISTED[reason] ?? reason)}.`;
}

/** A warning about a card, with the command's own remedy where it has one. */
export function warningLine({ path, code, message }: CardWarning): string {
  return `${path}: ${message}${code === 'not_listed' ? ' Publish with --live to list it.' : ''}`;
}
