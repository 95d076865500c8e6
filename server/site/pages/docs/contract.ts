// The parts of OpenAPI that the reference draws.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  pattern?: string;
  examples?: unknown[];
  [keyword: string]: unknown;
}

interface Body {
  description?: string;
  content?: Record<string, { schema: Schema }>;
}

export interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  description?: string;
  example?: unknown;
  schema: Schema;
}

export interface Operation {
  operationId: string;
  tags: string[];
  summary: string;
  description: string;
  /** Left out for a read of the registry. */
  security?: Record<string, string[]>[];
  parameters?: (Parameter | { $ref: string })[];
  requestBody?: Body & { required?: boolean };
  responses: Record<string, Body>;
  'x-errors'?: string[];
  'x-strong-proof'?: boolean;
}

export interface Contract {
  info: { description: string };
  servers: { url: string }[];
  tags: { name: string; description: string }[];
  paths: Record<string, { servers?: { url: string }[] } & Partial<Record<(typeof METHODS)[number], Operation>>>;
  components: { schemas: Record<string, Schema>; parameters: Record<string, Parameter> };
}

export interface Endpoint extends Omit<Operation, 'parameters'> {
  method: string;
  path: string;
  /** The status of success. */
  status: string;
  parameters: Parameter[];
}

const METHODS = ['get', 'post', 'put', 'patch', 'delete'] as const;

export const nameOf = (ref: string): string => ref.slice(ref.lastIndexOf('/') + 1);

/** The schema that a reference names, or the schema itself. */
export const resolve = ({ components }: Contract, schema: Schema): Schema =>
  components.schemas[nameOf(schema.$ref ?? '')] ?? schema;

export const bodyOf = ({ requestBody }: Endpoint): Schema | undefined =>
  requestBody?.content?.['application/json']?.schema;

export function endpointsOf({ paths, servers, components }: Contract): Endpoint[] {
  return Object.entries(paths).flatMap(([path, item]) =>
    METHODS.flatMap((method) => {
      const operation = item[method];
      if (!operation) return [];
      const prefix = (item.servers ?? servers)[0]?.url.replace(/\/$/, '');
      const parameters = (operation.parameters ?? []).flatMap((one) =>
        '$ref' in one ? (components.parameters[nameOf(one.$ref)] ?? []) : one,
      );
      const [status = ''] = Object.keys(operation.responses);
      return { ...operation, status, method: method.toUpperCase(), path: prefix + path, parameters };
    }),
  );
}
