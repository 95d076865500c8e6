import { type CardProblem, validateCard } from '../rules/card/index.ts';

export type A2ARefusal = 'not_an_a2a_card' | 'no_name' | 'no_skills' | 'no_a2a_endpoint' | 'invalid_card';

/** A card has no honest form in the other format. `code` and `message` say why. */
export class A2AConversionError extends Error {
  override readonly name = 'A2AConversionError';
  readonly code: A2ARefusal;
  /** For `invalid_card`, what `validateCard` found. */
  readonly problems: CardProblem[];

  constructor(code: A2ARefusal, message: string, problems: CardProblem[] = []) {
    super(message);
    this.code = code;
    this.problems = problems;
  }
}

export const TOO_LARGE = 'The Agent Card is too large to publish.';

/** A card that is only too large passes with a warning, so that its author can cut it down. */
export function refuseIfInvalid(card: unknown, warn?: (warning: string) => void): void {
  const { problems } = validateCard(card);
  const first = problems.find(({ code }) => code !== 'body_too_large');
  if (!first) {
    for (const { message } of problems) warn?.(`${TOO_LARGE} ${message}`);
    return;
  }
  const message = `The Agent Card is not valid. ${first.path}: ${first.message}`;
  throw new A2AConversionError('invalid_card', message, problems);
}
