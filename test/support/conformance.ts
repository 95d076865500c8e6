// Holds answers to the contract, and notes which operations and error codes have been seen.

import { errorTable } from '../../codegen/errors.ts';
import { listOperations } from '../../codegen/operations.ts';
import { readContract } from '../../codegen/read-contract.ts';
import { createAjv, withoutIds } from '../../codegen/validators.ts';

export const { resolved: contract } = await readContract();
export const operations = listOperations(contract);
export const errors = errorTable(contract);

const routes = operations.map((operation) => ({
  operation,
  pattern: new RegExp(`^${operation.prefix}${operation.path.replaceAll('.', '\\.').replace(/{\w+}/g, '[^/]+')}$`),
}));
const ajv = createAjv({ code: { optimize: false } });
const validators = new Map();

/** Why a value does not fit a schema of the contract, or null if it does. */
export function misfit(schema, value) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(withoutIds(schema)));
  const validate = validators.get(schema);
  return validate(value) ? null : ajv.errorsText(validate.errors);
}

export const seen = new Set<string>();
export const breaches: string[] = [];

/** `headers` has lower-case names. */
export function checkAnswer({ method, url, status, headers, body }) {
  const path = url.split('?')[0];
  const operation = routes.find((route) => route.operation.method === method && route.pattern.test(path))?.operation;
  if (!operation && (!path.startsWith('/api/') || ['HEAD', 'OPTIONS'].includes(method))) return;
  try {
    const problems = problemsOf(operation, status, headers, body);
    breaches.push(...problems.map((problem) => `${method} ${path} answered ${status}: ${problem}`));
  } catch (error) {
    breaches.push(`${method} ${path} answered ${status}: ${(error as Error).message}`);
  }
}

function problemsOf(operation, status, headers, body) {
  // What no operation takes is still answered in the shape that they all share.
  const response = operation ? operation.source.responses[status] : operations[0].source.responses[500];
  if (!response) return ['the contract does not list this status'];

  const problems = Object.entries(response.headers).map(([name, { required, schema }]) => {
    const value = headers[name.toLowerCase()];
    if (value === undefined) return required && `${name} is missing`;
    const wrong = misfit(schema, schema.type === 'integer' ? Number(value) : String(value));
    return wrong && `${name}: ${wrong}`;
  });
  const [mediaType, content] = Object.entries(response.content ?? {})[0] ?? [];
  if (!mediaType) problems.push(body.length > 0 && 'it has a body');
  else if (!String(headers['content-type']).startsWith(mediaType)) problems.push(`it is not ${mediaType}`);
  else if (mediaType === 'application/json') problems.push(misfit(content.schema, JSON.parse(body)));

  if (status >= 400) problems.push(...errorProblems(operation, status, headers, JSON.parse(body).error));
  else seen.add(operation.id);
  return problems.filter(Boolean);
}

function errorProblems(operation, status, headers, { code, message, field, retry_after_s: wait }) {
  seen.add(code);
  return [
    !(operation?.errors ?? ['not_found', 'method_not_allowed']).includes(code) && `${code} is not one of its errors`,
    errors[code].status !== status && `${code} has another status`,
    errors[code].message !== message && 'the message is not the fixed one',
    (status === 422) !== (field !== undefined) && 'field goes with 422, and only with it',
    [429, 503].includes(status) !== (wait !== undefined) && 'retry_after_s goes with 429 and 503, and only with them',
    wait !== undefined && Number(headers['retry-after']) !== wait && 'Retry-After differs from retry_after_s',
  ];
}

/** A fetch that checks its answers, for a server in another process. Those in this one are watched from inside. */
export async function checkedFetch(input, init?) {
  const request = new Request(input, init);
  const response = await fetch(request);
  const body = Buffer.from(await response.clone().arrayBuffer());
  const { status, headers } = response;
  checkAnswer({
    method: request.method,
    url: new URL(request.url).pathname,
    status,
    headers: Object.fromEntries(headers),
    body,
  });
  return response;
}
