import type { Content, Document, Schema } from './contract.ts';
import { listOperations } from './operations.ts';

/** Lists every place where an answer or an alert could carry free text outside an `untrusted_*` field. */
export function textRuleBreaches(document: Document): string[] {
  const answers = listOperations(document).flatMap(({ id, source }) =>
    Object.entries(source.responses)
      .filter(([status]) => !(source['x-own-document'] && Number(status) < 400))
      .map(([status, { content }]): [string, Content | undefined] => [`${id} ${status}`, content]),
  );
  const alerts = Object.entries(document.webhooks).map(([name, item]): [string, Content | undefined] => [
    `webhook ${name}`,
    item.post?.requestBody?.content,
  ]);
  // Keyed by content, so that a response shared by many operations is reported once.
  const places = new Map([...answers, ...alerts].map(([where, content]) => [content, where]));
  return [...places].flatMap(([content, where]) =>
    Object.values(content ?? {}).flatMap(({ schema }) => openings(schema, `${where} body`)),
  );
}

function openings(schema: Schema | undefined, where: string): string[] {
  if (!schema) return [where];
  if (schema.const !== undefined || schema.enum) return [];
  if (schema['x-named-format'] && schema.pattern) return [];

  const branches = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  if (branches && !schema.properties) return branches.flatMap((branch) => openings(branch, where));

  return [schema.type ?? 'string'].flat().flatMap((type) => {
    if (type === 'string') return [where];
    if (type === 'object') return objectOpenings(schema, where);
    if (type !== 'array') return [];
    return [schema.items, ...(schema.prefixItems ?? [])].flatMap((item) => openings(item, `${where}[]`));
  });
}

function objectOpenings(schema: Schema, where: string): string[] {
  // A key that someone else chose is text as well.
  const freeKeys = schema.additionalProperties !== false || schema.patternProperties ? [`${where}.*`] : [];
  const values = Object.entries(schema.properties ?? {})
    .filter(([name]) => !name.startsWith('untrusted_'))
    .flatMap(([name, property]) => openings(property, `${where}.${name}`));
  return [...freeKeys, ...values];
}
