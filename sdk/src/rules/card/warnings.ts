import { hidesAgent } from './live.ts';
import { type Unreachable, whyUnreachable } from './reach.ts';
import type { CardDraft } from './times.ts';

export interface CardWarning {
  path: string;
  code: 'unreachable_address' | 'sample_text' | 'not_listed';
  message: string;
}

/** The words of a starter card, which its author is meant to replace. */
export const SAMPLE_TEXT = {
  description: 'Say what the agent does, and for whom.',
  capability: 'Describe one thing that it can do.',
};

const WHY_UNREACHABLE: Record<Unreachable, string> = {
  unspecified: 'This is an address to listen on, not one to call.',
  loopback: 'This address works only on the machine that runs the agent.',
  private: 'This address works only inside a private network.',
  placeholder: 'This address is a placeholder.',
};

/** What is allowed in a valid card, but is probably not what its author wants. */
export function cardWarnings(card: CardDraft): CardWarning[] {
  return [...sampleTextWarnings(card), ...addressWarnings(card), ...listingWarnings(card)];
}

function sampleTextWarnings({ description, capabilities }: CardDraft): CardWarning[] {
  const texts = [
    { path: 'description', text: description },
    ...capabilities.map((one, index) => ({ path: `capabilities[${index}].description`, text: one.description })),
  ];
  return texts
    .filter(({ text }) => Object.values(SAMPLE_TEXT).includes(text))
    .map(({ path }) => ({ path, code: 'sample_text', message: 'This is still the sample text. Write your own.' }));
}

function addressWarnings({ endpoints }: CardDraft): CardWarning[] {
  return endpoints.flatMap(({ url }, index): CardWarning[] => {
    const reason = whyUnreachable(url);
    if (!reason) return [];
    const message = `${WHY_UNREACHABLE[reason]} Give the one at which others reach the agent.`;
    return [{ path: `endpoints[${index}].url`, code: 'unreachable_address', message }];
  });
}

function listingWarnings(card: CardDraft): CardWarning[] {
  if (card.status === 'active' && card.discovery.searchable) return [];
  const [path, value] = card.status === 'active' ? ['discovery.searchable', false] : ['status', `"${card.status}"`];
  const effect = hidesAgent(card) ? ', and publishing it takes a claimed agent out of the directory' : '';
  return [{ path, code: 'not_listed', message: `While this is ${value} the card is not listed${effect}.` }];
}
