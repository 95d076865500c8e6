import { asObject, type Document, type Schema } from '../../codegen/contract.ts';
import { errorTable } from '../../codegen/errors.ts';
import { listOperations, type Operation } from '../../codegen/operations.ts';

type Direction = 'request' | 'answer';

const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'] as const;
const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'] as const;

/**
 * What would stop a client of `released` from working against `current`. Clients must tolerate new fields, enum values
 * and error codes in answers, so those are no break.
 */
export function breakingChanges(released: Document, current: Document): string[] {
  const operations = new Map(listOperations(current).map((operation) => [operation.id, operation]));
  const errors = errorTable(current);
  const alert = (document: Document): Schema => document.components.schemas.Alert ?? {};
  return [
    ...listOperations(released).flatMap((before) => operationBreaks(before, operations.get(before.id))),
    ...Object.entries(errorTable(released))
      .filter(([code, { status }]) => errors[code]?.status !== status)
      .map(([code]) => `error ${code} is gone or has another status`),
    ...schemaBreaks(alert(released), alert(current), 'answer', 'alert'),
  ];
}

function operationBreaks(before: Operation, after: Operation | undefined): string[] {
  const { id } = before;
  if (!after) return [`${id} is gone`];
  const fixed = ['method', 'prefix', 'path', 'status', 'mediaType'] as const;
  const request = ({ parameters, body }: Operation): Schema => ({
    properties: {
      ...Object.fromEntries(Object.entries(parameters).map(([place, list]) => [place, asObject(list)])),
      body: body ?? {},
    },
  });
  return [
    ...fixed.filter((key) => before[key] !== after[key]).map((key) => `${id} has another ${key}`),
    ...before.viewers.filter((viewer) => !after.viewers.includes(viewer)).map((viewer) => `${id} refuses ${viewer}`),
    ...(after.source['x-strong-proof'] && !before.source['x-strong-proof'] ? [`${id} now needs a strong proof`] : []),
    ...schemaBreaks(request(before), request(after), 'request', `${id} request`),
    ...schemaBreaks(before.result ?? {}, after.result ?? {}, 'answer', `${id} answer`),
  ];
}

function schemaBreaks(before: Schema, after: Schema, direction: Direction, where: string): string[] {
  const [was, is] = [branchesOf(before), branchesOf(after)];
  if (was.length === 1 && is.length === 1) return plainBreaks(before, after, direction, where);
  const lost = was.flatMap((old) => {
    const attempts = is.map((branch) => schemaBreaks(old, branch, direction, where));
    return attempts.sort((a, b) => a.length - b.length)[0] ?? [];
  });
  const newTypes = is.filter(({ type }) => !was.some((old) => String(old.type) === String(type)));
  return direction === 'answer' && newTypes.length > 0 ? [...lost, `${where} can have another type`] : lost;
}

function branchesOf(schema: Schema): Schema[] {
  return (!schema.properties && (schema.oneOf ?? schema.anyOf)) || [schema];
}

function plainBreaks(before: Schema, after: Schema, direction: Direction, where: string): string[] {
  const [fewer, more] = direction === 'request' ? [before, after] : [after, before];
  const missing = <Value>(from: Value[] = [], among: Value[] = []): Value[] =>
    from.filter((value) => !among.includes(value));
  return [
    ...(before.type && more.type && missing([fewer.type].flat(), [more.type].flat()).length > 0
      ? [`${where} has another type`]
      : []),
    // A constant that becomes one of several values is an enum that has grown.
    ...(before.const !== after.const && !after.enum?.includes(before.const) ? [`${where} has another constant`] : []),
    ...missing(more.required, fewer.required).map(
      (name) => `${where}.${name} is ${direction === 'request' ? 'now required' : 'no longer certain'}`,
    ),
    ...(direction === 'request' && acceptsLess(before, after) ? [`${where} accepts less`] : []),
    ...(before.items ? schemaBreaks(before.items, after.items ?? {}, direction, `${where}[]`) : []),
    ...Object.entries(before.properties ?? {}).flatMap(([name, property]) => {
      const now = after.properties?.[name];
      return now ? schemaBreaks(property, now, direction, `${where}.${name}`) : [`${where}.${name} is gone`];
    }),
  ];
}

function acceptsLess(before: Schema, after: Schema): boolean {
  return (
    UPPER_BOUNDS.some((key) => (after[key] ?? Infinity) < (before[key] ?? Infinity)) ||
    LOWER_BOUNDS.some((key) => (after[key] ?? -Infinity) > (before[key] ?? -Infinity)) ||
    (after.pattern !== undefined && after.pattern !== before.pattern) ||
    (after.enum !== undefined && !before.enum?.every((value) => after.enum?.includes(value))) ||
    (after.additionalProperties === false &&
      before.properties !== undefined &&
      before.additionalProperties !== false) ||
    ('default' in before && before.default !== after.default)
  );
}
