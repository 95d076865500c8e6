// The contract's schemas, made to stand alone: not every MCP client follows a $ref.

// As getContract imports it: the bundler emits a broken chunk for JSON that is also imported statically.
const { default: contract } = await import('../../generated/openapi.json');

export type Schema = Record<string, unknown>;

export const isUntrusted = (key: string): boolean => key.startsWith('untrusted_');

/** In full it would cost a model thousands of tokens for each tool, before any card has been asked for. */
const CARD: Schema = { type: 'object', description: 'An Agent Card, as /api/v1/schema describes it.' };

export function schemaNamed(name: keyof typeof contract.components.schemas): Schema {
  return standalone(contract.components.schemas[name]) as Schema;
}

/** A schema for each parameter of a read, by its name. */
export function parametersOf(path: '/cards' | '/agents/{agent}'): Record<string, Schema> {
  const parameters = standalone(contract.paths[path].get.parameters) as (Schema & { schema: Schema })[];
  return Object.fromEntries(parameters.map(({ name, description, schema }) => [name, { ...schema, description }]));
}

export function objectOf(properties: Record<string, Schema>, required: string[]): Schema {
  return { type: 'object', additionalProperties: false, required, properties };
}

function standalone(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(standalone);
  if (typeof node !== 'object' || node === null) return node;
  const { $ref, ...own } = node as Schema;
  const entries = Object.entries(own).flatMap(([key, value]) => {
    if (key.startsWith('x-')) return [];
    // What an agent wrote is left out unless it is asked for, so it cannot be required.
    const optional = key === 'required' && Array.isArray(value);
    return [[key, optional ? value.filter((name) => !isUntrusted(name)) : standalone(value)]];
  });
  return { ...(typeof $ref === 'string' && referredBy($ref)), ...Object.fromEntries(entries) };
}

function referredBy(reference: string): Schema {
  if (reference.endsWith('/AgentCard')) return CARD;
  const keys = reference.split('/').slice(1);
  return standalone(keys.reduce((node, key) => node[key] as Schema, contract as Schema)) as Schema;
}
