import type { JsonText } from '../json-text.ts';
import { isRecord } from './json.ts';
import type { CardProblem } from './problem.ts';
import { validateCard } from './validate.ts';

export interface LocatedProblem extends CardProblem {
  line: number;
}

/** Checks a card that `parseJsonText` has read. With no problems, `card` is ready to publish. */
export function checkWrittenCard({ value, lineOf }: JsonText): { card: unknown; problems: LocatedProblem[] } {
  const card = withoutSchemaKey(value);
  return { card, problems: validateCard(card).problems.map((problem) => ({ ...problem, line: lineOf(problem.path) })) };
}

/** Editors read this key to offer completions. It is no part of the card. */
function withoutSchemaKey(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const { $schema: _, ...card } = value;
  return card;
}
