import { ERRORS } from '../generated/errors.ts';
import type { ErrorBody } from '../generated/schemas.ts';
import { NotFromVraiError, VraiError } from './errors.ts';
import type { Route } from './route.ts';

interface Received {
  response: Response;
  /** The body of a success, not yet parsed. */
  data?: unknown;
  /** The body of a failure, parsed if it was JSON. */
  error?: unknown;
}

/** Gives the value of Vrai's answer, or throws the error that it is. */
export function readAnswer({ answer }: Route, { response, data, error }: Received): unknown {
  if (!response.ok) throw asVraiError(response.status, error) ?? new NotFromVraiError(response.status);
  if (answer === undefined && response.status === 204) return undefined;
  if (typeof answer === 'string' && data && response.headers.get('content-type')?.startsWith(answer)) return data;
  if (Array.isArray(answer)) {
    const value = parseObject(data);
    if (value && answer.every((key) => key in value)) return value;
  }
  throw new NotFromVraiError(response.status);
}

function parseObject(text: unknown): object | undefined {
  try {
    const value: unknown = JSON.parse(text as string);
    return value && typeof value === 'object' && Object.keys(value).length > 0 ? value : undefined;
  } catch {
    return undefined;
  }
}

function asVraiError(status: number, body: unknown): VraiError | undefined {
  const { code, message, field, retry_after_s: wait } = (body as Partial<ErrorBody> | undefined)?.error ?? {};
  if (typeof code !== 'string' || typeof message !== 'string' || !/^[a-z][a-z0-9_]{0,39}$/.test(code)) return undefined;
  if (status < 400 || (ERRORS[code]?.status ?? status) !== status) return undefined;
  const retryAfterS = Number.isInteger(wait) && Number(wait) >= 0 ? wait : undefined;
  if ((status === 429 || status === 503) && retryAfterS === undefined) return undefined;
  return new VraiError(status, {
    code,
    field: typeof field === 'string' && /^[\w$.[\]-]{1,200}$/.test(field) ? field : undefined,
    retryAfterS,
  });
}
