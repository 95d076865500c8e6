import type { ErrorObject } from 'ajv';
import { cardSchemaKeys, validateCardSchema } from '../../generated/card-validator.ts';
import { errorSegments } from '../field-path.ts';
import { isRecord } from '../json.ts';
import { type Format, foldKey, formatOf } from './formats.ts';
import { type CardProblem, problemAt } from './problem.ts';
import { shownKey } from './shown-key.ts';

const IMPORTERS = '"vrai card import" or fromA2A()';

export const VERSION_MESSAGE =
  'Must be a semantic version such as 1.2.0 or 2.0.0-beta.1, with no "v", leading zeros or +build.';
const ID_MESSAGE = 'Must start with a letter or digit, and hold only ASCII letters, digits and . _ : / -';

/** What the schema refuses. Unknown keys come first, since they often explain the missing ones. */
export function* schemaProblems(card: unknown): Generator<CardProblem> {
  if (validateCardSchema(card)) return;
  const errors = (validateCardSchema.errors ?? []).filter((error) => !isEcho(error, card));
  const format = formatOf(card);
  for (const error of errors.filter(isUnknownKey)) yield unknownKeyProblem(error, format);
  for (const error of errors) if (!isUnknownKey(error) && !isConditional(error)) yield invalidValueProblem(error);
  for (const error of errors.filter(isConditional)) yield invalidValueProblem(error);
}

function isUnknownKey(error: ErrorObject): boolean {
  return error.keyword === 'additionalProperties';
}

function isConditional(error: ErrorObject): boolean {
  return error.schemaPath.includes('/then/');
}

/** Errors that only restate another one. */
function isEcho(error: ErrorObject, card: unknown): boolean {
  if (error.keyword === 'if' || error.schemaPath.includes('/anyOf/')) return true;
  // To JSON Schema, a `privacy` that is no object at all also meets "is confidential".
  const needsTrust = isConditional(error) && errorSegments(error)[0] === 'trust';
  return needsTrust && isRecord(card) && !isRecord(card.privacy);
}

function unknownKeyProblem(error: ErrorObject, format: Format | undefined): CardProblem {
  const holder = errorSegments(error);
  const key = shownKey(String(error.params.additionalProperty));
  const advice =
    format && format.kind !== 'agent-card'
      ? `This looks like ${format.name}. ${format.advice}`
      : adviceFor(key, holder.length === 0);
  const message = `Unknown key ${JSON.stringify(key)}. ${advice}`;
  return problemAt([...holder, key], 'unknown_field', message, holder);
}

function adviceFor(key: string, atRoot: boolean): string {
  const folded = foldKey(key);
  const meant = [...cardSchemaKeys].find((known) => known !== key && known.toLowerCase() === folded);
  const advice = meant
    ? `Card keys are camelCase: did you mean "${meant}"?`
    : 'Fields of your own belong in metadata.extensions.';
  return atRoot ? `${advice} To import an A2A card, use ${IMPORTERS}.` : advice;
}

function invalidValueProblem(error: ErrorObject): CardProblem {
  return problemAt(errorSegments(error), 'invalid_field', explain(error));
}

function explain(error: ErrorObject): string {
  const { keyword, params } = error;
  switch (keyword) {
    case 'required':
      return isConditional(error) ? whyRequired(error) : `"${params.missingProperty}" is required.`;
    case 'anyOf':
      return 'A location needs "siteId", "geo" or both.';
    case 'type':
      return `Must be a JSON ${params.type}.`;
    case 'enum':
      return `Must be one of: ${params.allowedValues.join(', ')}.`;
    case 'const':
      return `Must be "${params.allowedValue}".`;
    case 'pattern':
      return error.instancePath === '/version' ? VERSION_MESSAGE : ID_MESSAGE;
    case 'format':
      return 'Must be a date and time with a zone, such as 2026-11-02T10:15:00Z.';
    case 'minLength':
    case 'minItems':
      return 'Must not be empty.';
    case 'maxLength':
      return `Must be at most ${params.limit} characters long.`;
    case 'minimum':
      return `Must be at least ${params.limit}.`;
    case 'maximum':
      return `Must be at most ${params.limit}.`;
    case 'uniqueItems':
      return `Items ${Math.min(params.i, params.j)} and ${Math.max(params.i, params.j)} are the same.`;
    default:
      return `Breaks the schema's "${keyword}" rule.`;
  }
}

function whyRequired(error: ErrorObject): string {
  return errorSegments(error)[0] === 'trust'
    ? 'A card whose privacy.level is "confidential" needs trust.auditStatus.'
    : 'A card of a physical type needs embodiment.class.';
}
