import { type CardProblem, validateCard } from '@vrai/sdk';

export function problemsIn(text: string): CardProblem[] {
  return validateCard(parse(text)).problems;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const advice = 'JSON takes straight double quotes, and no comments or trailing commas.';
    throw new Error(`This is not JSON. ${(cause as Error).message}. ${advice}`, { cause });
  }
}
