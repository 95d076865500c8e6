import { contentProblems } from './content-problems.ts';
import { invariantProblems } from './invariant-problems.ts';
import { normalizeCard } from './normalize.ts';
import type { CardProblem } from './problem.ts';
import { schemaProblems } from './schema-problems.ts';

export interface CardValidation {
  valid: boolean;
  /** Every problem found. The API answers with the first. */
  problems: CardProblem[];
}

/** Runs every check that publishing does, apart from those against an earlier revision. */
export function validateCard(value: unknown): CardValidation {
  const card = normalizeCard(value);
  const found = [...schemaProblems(card), ...contentProblems(card), ...invariantProblems(card)];
  // The schema and an invariant can find the same fault, as in a version of "one".
  const problems = [...new Map(found.map((one) => [`${one.path} ${one.message}`, one])).values()];
  return { valid: problems.length === 0, problems };
}
