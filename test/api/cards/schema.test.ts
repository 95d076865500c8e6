import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import source from '../../../agentcard.schema.json' with { type: 'json' };
import { robotCard, softwareCard } from '../../support/cards.ts';
import { publishAsIs, sharedVrai } from './support.ts';

const vrai = sharedVrai();

/** Each place that the schema describes, with the values on both sides of each of its constraints. */
function placesOf(schema, path = []) {
  const { properties = {}, items, maxLength, minimum, maximum } = schema;
  const values = [
    ...[undefined, null, '', 'a', 1, 0.5, true, {}, { stray: 1 }, [], ['a', 'a']],
    ...(schema.enum ?? [smallest(schema)]),
    ...(maxLength ? ['a'.repeat(maxLength), 'a'.repeat(maxLength + 1)] : []),
    ...(minimum === undefined ? [] : [minimum, minimum - 1]),
    ...(maximum === undefined ? [] : [maximum, maximum + 1]),
  ];
  const children = items ? [[0, items]] : Object.entries(properties);
  return [{ path, values }, ...children.flatMap(([key, child]) => placesOf(child, [...path, [key, child]]))];
}

function smallest(schema) {
  if (schema.type === 'object') {
    return Object.fromEntries((schema.required ?? []).map((key) => [key, smallest(schema.properties[key])]));
  }
  if (schema.type === 'array') return [smallest(schema.items)];
  if (schema.format === 'date-time') return '2026-01-01T00:00:00+01:00';
  return schema.const ?? schema.enum?.[0] ?? { string: 'a', boolean: true }[schema.type] ?? 1;
}

function withValue(holder, [step, ...rest], value) {
  if (!step) return value;
  const [key, schema] = step;
  const child = withValue(holder?.[key] ?? smallest(schema), rest, value);
  return Object.assign(key === 0 ? [] : {}, typeof holder === 'object' ? holder : {}, { [key]: child });
}

test('/schema is the schema file', async () => {
  expect(await vrai.anyone.getCardSchema()).toEqual(source);
});

test('the served schema and publishing agree on generated cards', async () => {
  const schema = await vrai.anyone.getCardSchema();
  const fits = addFormats(new Ajv2020({ strict: false })).compile(schema);
  const change = fc
    .constantFrom(...placesOf(schema).slice(1))
    .chain(({ path, values }) => fc.tuple(fc.constant(path), fc.constantFrom(...values)));
  const bases = fc.constantFrom(softwareCard(), robotCard());
  const cases = fc.sample(fc.tuple(bases, change), { numRuns: 600, seed: 1, unbiased: true });

  const { api } = await vrai.register();
  const counts = { accepted: 0, refused: 0 };
  for (const [base, [path, value]] of cases) {
    const card = JSON.parse(JSON.stringify(withValue(base, path, value)));
    const error = await publishAsIs(api, card).then(
      () => api.deleteMyCard(),
      (reason) => reason,
    );
    // No schema can say that an address must fit its protocol.
    if (error?.field === 'endpoints[0].url' && fits(card)) continue;
    expect(error?.status, JSON.stringify(card)).toBe(fits(card) ? undefined : 422);
    counts[error ? 'refused' : 'accepted']++;
  }
  expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(100);
});
