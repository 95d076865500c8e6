import type { AgentCard } from '../../generated/schemas.ts';
import { isRecord } from '../json.ts';
import type { JsonText } from '../json-text.ts';
import type { CardProblem } from './problem.ts';
import { withTimes } from './times.ts';
import { validateCard } from './validate.ts';

const SCHEMA_ID: AgentCard['$schema'] = 'https://agentcard.schema/v1';

export interface LocatedProblem extends CardProblem {
  line: number;
}

/** Checks a card that `parseJsonText` has read. With no problems, `card` is ready to publish. */
export function checkWrittenCard({ value, lineOf }: JsonText): { card: unknown; problems: LocatedProblem[] } {
  const card = withTimes(withoutForeignSchema(value));
  return { card, problems: validateCard(card).problems.map((problem) => ({ ...problem, line: lineOf(problem.path) })) };
}

/** Editors read this key to offer completions, so it may name a copy of the schema. A card allows only the id. */
function withoutForeignSchema(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const { $schema, ...card } = value;
  return $schema === SCHEMA_ID ? value : card;
}
