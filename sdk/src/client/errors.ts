import { ERRORS } from '../generated/errors.ts';
import type { ErrorCode } from '../generated/schemas.ts';

type StatusOf<Code extends ErrorCode> = (typeof ERRORS)[Code]['status'];
type When<Code extends ErrorCode, Status, Value> = StatusOf<Code> extends Status ? Value : Value | undefined;

/** Vrai refused the request. A newer server may send a code that this version does not list. */
export class VraiError<Code extends ErrorCode = ErrorCode> extends Error {
  override readonly name: string = 'VraiError';
  readonly code: Code;
  readonly status: number;
  /** With 422: where in the request the fault is. */
  readonly field: When<Code, 422, string>;
  /** With 429 and 503: the seconds to wait. */
  readonly retryAfterS: When<Code, 429 | 503, number>;

  constructor(status: number, details: { code: Code; field?: string; retryAfterS?: number }) {
    // The text comes from the contract, never from the wire, so it is safe to show to a model.
    const text = ERRORS[details.code]?.message ?? 'Vrai refused the request.';
    super(`${text} (${details.code}${details.field ? `: ${details.field}` : ''})`);
    this.code = details.code;
    this.status = status;
    this.field = details.field as this['field'];
    this.retryAfterS = details.retryAfterS as this['retryAfterS'];
  }
}

/** Narrows to the codes given: after `isVraiError(error, 'rate_limited')`, `error.retryAfterS` is a number. */
export function isVraiError<Code extends ErrorCode = ErrorCode>(
  error: unknown,
  ...codes: Code[]
): error is { [One in Code]: VraiError<One> }[Code] {
  return error instanceof VraiError && (codes.length === 0 || codes.includes(error.code));
}

/** For `catch`: these refusals give undefined, and any other error is thrown again. */
export function ignoring(...codes: ErrorCode[]): (error: unknown) => undefined {
  return (error) => {
    if (!isVraiError(error, ...codes)) throw error;
  };
}

/** Something in front of Vrai answered, such as a proxy. Its text is withheld, since it could steer an agent. */
export class NotFromVraiError extends Error {
  override readonly name: string = 'NotFromVraiError';
  readonly status: number;

  constructor(status: number) {
    super(
      `The answer (HTTP ${status}) did not come from Vrai. Keep your key, and try again at the next scheduled time.`,
    );
    this.status = status;
  }
}

/** No complete answer arrived. The request may or may not have taken effect. */
export class ConnectionError extends Error {
  override readonly name: string = 'ConnectionError';
  readonly timedOut: boolean;

  constructor(origin: string, timedOut: boolean, cause: unknown) {
    super(timedOut ? `Vrai at ${origin} did not answer in time.` : `Could not reach Vrai at ${origin}.`, { cause });
    this.timedOut = timedOut;
  }
}

/** A key could not be found, read or saved on this machine. The message says what to do. */
export class CredentialsError extends Error {
  override readonly name: string = 'CredentialsError';
}
