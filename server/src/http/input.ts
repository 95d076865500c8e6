import { errorSegments, formatPath } from '@vrai/sdk/internal';
import type { ErrorObject } from 'ajv';
import type { Context as KoaContext } from 'koa';
import type { Operation } from '../call.ts';
import { Refusal } from '../core/refusal.ts';
import { NO_BYTES, parseBody, readBody } from './body.ts';
import { isApiPath } from './tidy-address.ts';

type Validator = ((value: unknown) => boolean) & { errors?: ErrorObject[] | null };
type Validators = Partial<Record<'path' | 'query' | 'header' | 'body', Validator>>;

export interface Input {
  params: object;
  query: object;
  headers: object;
  body: unknown;
  rawBody: Buffer;
}

export function readRawBody(ctx: KoaContext, operation: Operation): Buffer | Promise<Buffer> {
  return operation.body === 'none' ? NO_BYTES : readBody(ctx);
}

/** Holds each part of a request to the contract. */
export function checkInput(ctx: KoaContext, operation: Operation, rawBody: Buffer): Input {
  const validators: Validators = operation.validators;
  if (validators.path && !validators.path(ctx.params)) throw new Refusal('not_found');

  // Links to badges, files and health checks pick up cache busters and tracking names.
  const ignoresQuery = !validators.query && !isApiPath(operation.route);
  const query = readQuery(ignoresQuery ? '' : ctx.querystring);
  if (validators.query) check(validators.query, query, 'query');
  else if (Object.keys(query).length > 0) throw new Refusal('unknown_field', { field: 'query' });

  const headers: Record<string, unknown> = {};
  for (const name of operation.headerNames) headers[name] = ctx.req.headers[name.toLowerCase()];
  if (validators.header) check(validators.header, headers, 'headers');

  const body = rawBody.length > 0 || operation.body === 'required' ? parseBody(rawBody) : {};
  if (validators.body) check(validators.body, body, 'body');
  return { params: ctx.params, query, headers, body, rawBody };
}

/** A repeated name becomes a list, which no parameter accepts. */
function readQuery(text: string): Record<string, unknown> {
  const query: Record<string, unknown> = Object.create(null);
  if (text) for (const [name, value] of new URLSearchParams(text)) query[name] = name in query ? [value] : value;
  return query;
}

export function check(validate: Validator, value: unknown, root: string): void {
  if (validate(value)) return;
  const error = validate.errors?.[0] as ErrorObject;
  const code = error.keyword === 'additionalProperties' ? 'unknown_field' : 'invalid_field';
  throw new Refusal(code, { field: formatPath(errorSegments(error), root) });
}
