import type { CardDraft } from './times.ts';

/** A copy with the protocol's lab-to-live change: active, searchable, and no longer confidential. */
export function liveCard<Card extends CardDraft>(card: Card): Card {
  const { discovery, privacy } = card;
  return {
    ...card,
    status: 'active',
    discovery: { ...discovery, searchable: true },
    privacy: privacy.level === 'confidential' ? { ...privacy, level: 'restricted' } : privacy,
  };
}

/** Whether publishing the card keeps its agent out of the directory. */
export function hidesAgent({ status, discovery }: CardDraft): boolean {
  return status === 'private' || !discovery.searchable;
}
