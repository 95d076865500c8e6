import { Ajv2020, type Options } from 'ajv/dist/2020.js';
import standaloneCode from 'ajv/dist/standalone/index.js';
import addFormats from 'ajv-formats';
import { asObject, type Document, type Schema } from './contract.ts';
import type { Operation } from './operations.ts';

export function createAjv(options: Options = {}): Ajv2020 {
  const ajv = new Ajv2020({ strictTypes: false, strictRequired: false, allowUnionTypes: true, ...options });
  ajv.addVocabulary(['x-named-format', 'x-status', 'x-untrusted']);
  return addFormats(ajv);
}

/** The card schema is embedded in several others, where its `$id` would be taken for a second definition. */
export function withoutIds(schema: Schema): Schema {
  return JSON.parse(JSON.stringify(schema), (key, value) => (key === '$id' ? undefined : value));
}

/** swagger-parser checks the document's outline, but not the schemas inside it. */
export function assertSchemasCompile(document: Document): void {
  const ajv = createAjv({ code: { optimize: false } });
  for (const [name, schema] of Object.entries(document.components.schemas)) {
    const validate = ajv.compile(withoutIds(schema));
    for (const example of (schema as { examples?: unknown[] }).examples ?? []) {
      if (!validate(example)) throw new Error(`An example of ${name} is invalid: ${ajv.errorsText(validate.errors)}`);
    }
  }
}

// Ajv's ES module output still loads its helpers with require().
const HELPER_IMPORTS: [call: string, name: string, statement: string][] = [
  [
    'require("ajv-formats/dist/formats").fullFormats',
    'fullFormats',
    "{ fullFormats } from 'ajv-formats/dist/formats.js'",
  ],
  ['require("ajv/dist/runtime/equal").default', '(equal.default ?? equal)', "equal from 'ajv/dist/runtime/equal.js'"],
  [
    'require("ajv/dist/runtime/ucs2length").default',
    '(length.default ?? length)',
    "length from 'ajv/dist/runtime/ucs2length.js'",
  ],
];

function compile(schemas: Record<string, Schema>, options: Options): string {
  const ajv = createAjv({ ...options, code: { source: true, esm: true, lines: true } });
  const bare = (key: string, value: unknown): unknown =>
    (key === 'description' && typeof value === 'string') || key === 'examples' ? undefined : value;
  for (const [name, schema] of Object.entries(schemas)) {
    ajv.addSchema(JSON.parse(JSON.stringify(withoutIds(schema), bare)), name);
  }
  let code = standaloneCode(ajv, Object.fromEntries(Object.keys(schemas).map((name) => [name, name])));
  for (const [call, name, statement] of HELPER_IMPORTS) {
    if (code.includes(call)) code = `import ${statement};\n${code.replaceAll(call, name)}`;
  }
  return `// @ts-nocheck\n${code}\n`;
}

export function cardValidatorSource(document: Document): string {
  const card = document.components.schemas.AgentCard;
  return `${compile({ validate: card }, { allErrors: true }).replace('export const validate =', 'const validate =')}
export const validateCardSchema = validate as import('ajv').ValidateFunction<import('./schemas.ts').AgentCard>;
export const cardSchemaKeys: ReadonlySet<string> = new Set(${JSON.stringify([...new Set(documentedKeys(card))])});
`;
}

function documentedKeys(schema: Schema): string[] {
  const own = Object.entries(schema.properties ?? {}).flatMap(([key, value]) => [key, ...documentedKeys(value)]);
  return schema.items ? documentedKeys(schema.items) : own;
}

/** One validator for each body that the request path checks, named after its operation. */
export function bodyValidatorsSource(operations: Operation[]): string {
  const checked = operations.filter(({ body, source }) => body && !source['x-handler-validates']);
  return compile(Object.fromEntries(checked.map(({ id, body }) => [id, body as Schema])), {});
}

/** Parameters arrive as text, so unlike bodies they are coerced and given their defaults. */
export function parameterValidatorsSource(operations: Operation[]): string {
  const schemas = operations.flatMap(({ id, parameters, source }) =>
    Object.entries(parameters)
      .filter(([, list]) => list.length > 0)
      .map(([place, list]) => [
        `${id}_${place}`,
        { ...asObject(list), additionalProperties: Boolean(source['x-open-query']) },
      ]),
  );
  return compile(Object.fromEntries(schemas), { coerceTypes: true, useDefaults: true });
}
