import { fileURLToPath } from 'node:url';

export const CONTRACT_FILE: string = fileURLToPath(new URL('../openapi.yaml', import.meta.url));

/** The parts of JSON Schema that the generators read. */
export interface Schema {
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  required?: string[];
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  additionalProperties?: boolean | Schema;
  items?: Schema;
  prefixItems?: Schema[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  allOf?: Schema[];
  'x-named-format'?: boolean;
  'x-status'?: number;
}

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required?: boolean;
  schema: Schema;
}

export type Content = Record<string, { schema: Schema }>;

export interface ResponseObject {
  headers?: Record<string, { required?: boolean; schema: Schema }>;
  content?: Content;
}

export interface OperationObject {
  operationId: string;
  tags: string[];
  summary: string;
  description: string;
  /** Without it, the operation is a read of the registry, and has the document's. */
  security?: Record<string, string[]>[];
  parameters?: Parameter[];
  requestBody?: { required: boolean; content: Content };
  responses: Record<string, ResponseObject>;
  'x-errors'?: string[];
  'x-limits'?: string[];
  [flag: `x-${string}`]: unknown;
}

export type PathItem = { servers?: { url: string }[] } & {
  [method in 'get' | 'post' | 'put' | 'patch' | 'delete']?: OperationObject;
};

export interface SecurityScheme {
  in?: 'cookie';
  name?: string;
  /** A cookie that belongs to a flow and identifies nobody. */
  'x-anonymous'?: boolean;
}

export interface Document {
  servers: [{ url: string }];
  security?: OperationObject['security'];
  'x-body-limits': { bytes: number; depth: number };
  paths: Record<string, PathItem>;
  webhooks: Record<string, PathItem>;
  components: {
    schemas: Record<string, Schema> & { ErrorCode: Schema; AgentCard: Schema };
    securitySchemes: Record<string, SecurityScheme>;
    responses: Record<string, ResponseObject>;
  };
}

export interface Contract {
  /** One document with internal references, as the server publishes it. */
  bundled: object;
  /** Every reference replaced by the object it names, so a schema can be recognised by identity. */
  resolved: Document;
}

export function schemaName(document: Document, schema: Schema): string | undefined {
  return Object.entries(document.components.schemas).find(([, named]) => named === schema)?.[0];
}

/** A list of parameters, seen as one object. */
export function asObject(parameters: Parameter[]): Schema {
  return {
    type: 'object',
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  };
}
