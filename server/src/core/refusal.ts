import type { ErrorCode } from '@vrai/sdk';

/** How long a caller should wait when Vrai or an outside service is in trouble. */
const OUTAGE_RETRY_S = 30;

/** A request that Vrai answers with one of the contract's errors. It holds nothing that the caller sent. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  readonly details: { field?: string; retry_after_s?: number };

  constructor(code: ErrorCode, details: Refusal['details'] = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

export function invalidField(field: string): Refusal {
  return new Refusal('invalid_field', { field });
}

export function unavailable(retryAfterS: number = OUTAGE_RETRY_S): Refusal {
  return new Refusal('unavailable', { retry_after_s: retryAfterS });
}

/** For the right-hand side of `??`. */
export function refuse(code: ErrorCode): never {
  throw new Refusal(code);
}
