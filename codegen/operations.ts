import type { Document, OperationObject, Parameter, PathItem, Schema } from './contract.ts';
import { errorTable } from './errors.ts';
import { ANONYMOUS, isBearer, type Security, securityOf } from './security.ts';

/** One operation, with everything that the generators derive from it. */
export interface Operation extends Security {
  id: string;
  method: string;
  path: string;
  /** What stands before `path` in a URL. */
  prefix: string;
  parameters: Record<Parameter['in'], Parameter[]>;
  body: Schema | undefined;
  status: number;
  mediaType: string | undefined;
  result: Schema | undefined;
  cacheControl: string;
  /** Every caller gets the same answer, so a cache may give one caller's to another. */
  isShared: boolean;
  /** Every error code that it can answer with. */
  errors: string[];
  source: OperationObject;
}

export function listOperations(document: Document): Operation[] {
  return Object.entries(document.paths).flatMap(([path, { servers, ...methods }]: [string, PathItem]) => {
    const prefix = (servers?.[0] ?? document.servers[0]).url.replace(/\/$/, '');
    return Object.entries(methods).map(([method, source]) => {
      const operation = describe(source, {
        method: method.toUpperCase(),
        path,
        prefix,
        ...securityOf(document, source),
      });
      assertErrorsExist(document, operation);
      assertSafeToShare(operation);
      return operation;
    });
  });
}

function describe(source: OperationObject, route: Pick<Operation, 'method' | 'path' | 'prefix'> & Security): Operation {
  const [status, success] = Object.entries(source.responses).find(([code]) => Number(code) < 400) ?? [];
  const allowed = success?.headers?.['Cache-Control']?.schema;
  const cacheControl = allowed?.const ?? allowed?.enum?.[0];
  if (!success || typeof cacheControl !== 'string') {
    throw new Error(`${source.operationId} needs a success response with a Cache-Control header.`);
  }
  const [mediaType, content] = Object.entries(success.content ?? {})[0] ?? [];
  const located = (place: Parameter['in']): Parameter[] => source.parameters?.filter((p) => p.in === place) ?? [];
  const operation = {
    ...route,
    id: source.operationId,
    parameters: { path: located('path'), query: located('query'), header: located('header') },
    body: source.requestBody?.content['application/json']?.schema,
    status: Number(status),
    mediaType,
    result: content?.schema,
    cacheControl,
    isShared:
      cacheControl !== 'no-store' ||
      Boolean(source['x-server-cache']) ||
      (route.isRegistryRead && route.method === 'GET'),
    source,
  };
  return { ...operation, errors: [...new Set([...impliedErrors(operation), ...(source['x-errors'] ?? [])])] };
}

/** The errors that follow from an operation's shape, so that `x-errors` lists only its own. */
function impliedErrors(operation: Omit<Operation, 'errors'>): string[] {
  const { viewers, body, method, parameters, source, usesCookies, isRegistryRead } = operation;
  const when = (condition: unknown, ...codes: string[]): string[] => (condition ? codes : []);
  const isOptional = viewers.includes(ANONYMOUS);
  const ofCredentials = [
    ...when(viewers.some(isBearer), 'invalid_key'),
    ...when(viewers.some((viewer) => viewer.endsWith('Session')) && !isOptional, 'session_required', 'forbidden'),
    ...when(viewers.includes('agentKey') && !source['x-while-suspended'], 'agent_suspended'),
    ...when(source['x-strong-proof'] || (viewers.includes('operatorSession') && method !== 'GET'), 'step_up_required'),
    ...when(usesCookies && method !== 'GET', 'forbidden'),
  ];
  return [
    ...['unknown_field', 'invalid_field', 'internal', 'unavailable'],
    ...when(parameters.path.length, 'not_found'),
    ...when(body, 'invalid_json', 'body_too_large', 'unsupported_media_type'),
    ...when(viewers.some((viewer) => viewer !== ANONYMOUS) || source['x-limits'], 'rate_limited'),
    ...when(isOptional && !source['x-open'], 'authentication_required'),
    ...when(!isRegistryRead, ...ofCredentials),
  ];
}

function assertErrorsExist(document: Document, { id, source }: Operation): void {
  const table = errorTable(document);
  const unknown = source['x-errors']?.find((code) => !table[code]);
  if (unknown) throw new Error(`${id} lists ${unknown}, which is not an ErrorCode.`);
}

/** A shared answer is found by its URL alone. Its handler is also given nothing else: see `Call`. */
function assertSafeToShare({
  id,
  isShared,
  isRegistryRead,
  method,
  viewers,
  usesCookies,
  parameters,
}: Operation): void {
  const identifiesCaller = !isRegistryRead && (viewers.some((viewer) => viewer !== ANONYMOUS) || usesCookies);
  const dependsOnCaller = identifiesCaller || parameters.header.length > 0;
  if (isShared && (dependsOnCaller || method !== 'GET')) {
    throw new Error(`${id} can answer differently for each caller, so it must be no-store, without x-server-cache.`);
  }
}
