import { contentProblems } from './content-problems.ts';
import { invariantProblems } from './invariant-problems.ts';
import { normalizeCard } from './normalize.ts';
import type { CardProblem } from './problem.ts';
import { schemaProblems } from './schema-problems.ts';
import { sizeProblems } from './size-problems.ts';
import { withTimes } from './times.ts';

export interface CardValidation {
  valid: boolean;
  /** Every problem found. The API answers with the first. */
  problems: CardProblem[];
}

/** Runs every check that `publishCard` does, apart from those against an earlier revision. */
export function validateCard(value: unknown): CardValidation {
  const card = withTimes(value);
  const found = [...sizeProblems(card), ...problemsOf(card)];
  // The schema and an invariant can find the same fault, as in a version of "one".
  const problems = [...new Map(found.map((one) => [`${one.path} ${one.message}`, one])).values()];
  return { valid: problems.length === 0, problems };
}

/**
 * The first of `validateCard`'s problems, without the cost of wording the thousands that a hostile card can have.
 * It judges a request's body, so it fills in no times, and leaves the size to whoever has the bytes.
 */
export function firstCardProblem(value: unknown): CardProblem | undefined {
  const [first] = problemsOf(value);
  return first;
}

function* problemsOf(value: unknown): Generator<CardProblem> {
  const card = normalizeCard(value);
  yield* schemaProblems(card);
  yield* contentProblems(card);
  yield* invariantProblems(card);
}
