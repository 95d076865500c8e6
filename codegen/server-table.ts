import { type Document, schemaName } from './contract.ts';
import type { Operation } from './operations.ts';
import { cookieNames } from './security.ts';

const union = (names: Iterable<string>): string => [...names].map((name) => `'${name}'`).join(' | ');

/** What the request path needs to know about each operation, and the types of its handler. */
export function serverTableSource(document: Document, operations: Operation[]): string {
  const limits = new Set(operations.flatMap(({ source }) => source['x-limits'] ?? []));
  return `import type * as api from '@vrai/sdk';
import * as bodies from './body-validators.ts';
import * as parameters from './parameter-validators.ts';

export const BODY_LIMITS = ${JSON.stringify(document['x-body-limits'])} as const;

export type ContractLimit = ${union(limits)};
export type CookieName = ${union(cookieNames(document))};

export const OPERATIONS = [
${operations.map(row).join('\n')}
] as const;

type Parameters<Id extends keyof api.operations, Place extends 'path' | 'query' | 'header'> = NonNullable<api.operations[Id]['parameters'][Place]>;
type WithDefaults<Query, Keys extends keyof Query> = Query & Required<Pick<Query, Keys>>;

export interface OperationTypes {
${operations.map((operation) => types(document, operation)).join('\n')}
}
`;
}

function row({
  id,
  method,
  prefix,
  path,
  viewers,
  usesCookies,
  parameters,
  body,
  source,
  ...answer
}: Operation): string {
  const facts = {
    id,
    method,
    route: `${prefix}${path.replace(/{(\w+)}/g, ':$1')}`,
    viewers,
    usesCookies,
    scope: answer.scope,
    isRegistryRead: answer.isRegistryRead,
    isOpen: Boolean(source['x-open']),
    uncachedWith: source['x-uncached-with'] ?? null,
    limits: source['x-limits'] ?? [],
    strongProof: Boolean(source['x-strong-proof']),
    previousKey: Boolean(source['x-previous-key']),
    whileSuspended: Boolean(source['x-while-suspended']),
    whilePaused: Boolean(source['x-while-paused']),
    isShared: answer.isShared,
    serverCache: Boolean(source['x-server-cache']),
    headerNames: parameters.header.map(({ name }) => name),
    body: source.requestBody?.required ? 'required' : body ? 'optional' : 'none',
    status: answer.status,
    mediaType: answer.mediaType ?? null,
    cacheControl: answer.cacheControl,
  };
  const validators = Object.entries(parameters)
    .filter(([, list]) => list.length > 0)
    .map(([place]) => `${place}: parameters.${id}_${place}`);
  if (body && !source['x-handler-validates']) validators.push(`body: bodies.${id}`);
  return `  { ${JSON.stringify(facts).slice(1, -1)}, validators: { ${validators.join(', ')} } },`;
}

function types(document: Document, operation: Operation): string {
  const { id, viewers, isShared, parameters, body, source } = operation;
  const defaulted = parameters.query.filter(({ schema }) => 'default' in schema).map(({ name }) => `'${name}'`);
  const bodyName = body && !source['x-handler-validates'] && schemaName(document, body);
  return `  ${id}: {
    viewer: ${union(viewers)};
    isShared: ${isShared};
    params: Parameters<'${id}', 'path'>;
    query: WithDefaults<Parameters<'${id}', 'query'>, ${defaulted.join(' | ') || 'never'}>;
    headers: Parameters<'${id}', 'header'>;
    body: ${bodyName ? `api.${bodyName}` : 'unknown'};
    result: ${resultType(document, operation)};
  };`;
}

function resultType(document: Document, { status, mediaType, result }: Operation): string {
  if (status === 302) return '{ location: string }';
  if (!result) return 'void';
  if (mediaType !== 'application/json') return 'string | Buffer';
  const name = schemaName(document, result);
  return name ? `api.${name}` : 'object';
}
