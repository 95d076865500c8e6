import type { Document, OperationObject, Parameter, PathItem, Schema } from './contract.ts';
import { errorTable } from './errors.ts';

/** One operation, with everything that the generators derive from it. */
export interface Operation {
  id: string;
  method: string;
  path: string;
  /** What stands before `path` in a URL. */
  prefix: string;
  auth: string;
  usesCookies: boolean;
  parameters: Record<Parameter['in'], Parameter[]>;
  body: Schema | undefined;
  status: number;
  mediaType: string | undefined;
  result: Schema | undefined;
  cacheControl: string;
  /** Every error code that it can answer with. */
  errors: string[];
  source: OperationObject;
}

export function listOperations(document: Document): Operation[] {
  return Object.entries(document.paths).flatMap(([path, { servers, ...methods }]: [string, PathItem]) => {
    const prefix = (servers?.[0] ?? document.servers[0]).url.replace(/\/$/, '');
    return Object.entries(methods).map(([method, source]) => {
      const operation = describe(source, { method: method.toUpperCase(), path, prefix });
      assertStatusesListed(document, operation);
      return operation;
    });
  });
}

function describe(source: OperationObject, route: Pick<Operation, 'method' | 'path' | 'prefix'>): Operation {
  const [status, success] = Object.entries(source.responses).find(([code]) => Number(code) < 400) ?? [];
  const cacheControl = success?.headers?.['Cache-Control']?.schema.const;
  if (!success || typeof cacheControl !== 'string') {
    throw new Error(`${source.operationId} needs a success response with a Cache-Control header.`);
  }
  const [mediaType, content] = Object.entries(success.content ?? {})[0] ?? [];
  const located = (place: Parameter['in']): Parameter[] => source.parameters?.filter((p) => p.in === place) ?? [];
  const auth = Object.keys(source.security[0] ?? {})[0] ?? 'none';
  const operation = {
    ...route,
    id: source.operationId,
    auth,
    usesCookies: auth === 'ownerSession' || source.tags.includes('Owners'),
    parameters: { path: located('path'), query: located('query'), header: located('header') },
    body: source.requestBody?.content['application/json']?.schema,
    status: Number(status),
    mediaType,
    result: content?.schema,
    cacheControl,
    source,
  };
  return { ...operation, errors: [...new Set([...impliedErrors(operation), ...(source['x-errors'] ?? [])])] };
}

/** The errors that follow from an operation's shape, so that `x-errors` lists only its own. */
function impliedErrors({ auth, body, method, parameters, source, usesCookies }: Omit<Operation, 'errors'>): string[] {
  const when = (condition: unknown, ...codes: string[]): string[] => (condition ? codes : []);
  return [
    ...['unknown_field', 'invalid_field', 'internal', 'unavailable'],
    ...when(parameters.path.length, 'not_found'),
    ...when(body, 'invalid_json', 'body_too_large', 'unsupported_media_type'),
    ...when(auth !== 'none' || source['x-limits'], 'rate_limited'),
    ...when(auth !== 'none', auth === 'ownerSession' ? 'session_required' : 'invalid_key'),
    ...when(auth === 'agentKey' && !source['x-while-suspended'], 'agent_suspended'),
    ...when(source['x-strong-proof'], 'step_up_required'),
    ...when(usesCookies && method !== 'GET', 'forbidden'),
  ];
}

function assertStatusesListed(document: Document, { id, errors, source }: Operation): void {
  const table = errorTable(document);
  for (const code of errors) {
    const status = table[code]?.status;
    if (!status) throw new Error(`${id} lists ${code}, which is not an ErrorCode.`);
    if (!source.responses[status]) throw new Error(`${id} can answer ${code}, so it needs a ${status} response.`);
  }
}
