import { ERRORS, type ErrorCode, type VraiError } from '@vrai/sdk';
import { duration } from './format.ts';

/**
 * Better words for some failures, by error code or by the field at fault. `no_answer` is advice for a call that may have
 * gone through unseen, because its answer was lost or the page was reloaded first.
 */
export type Explanations = Partial<Record<ErrorCode | `field:${string}` | 'no_answer', string>>;

/** By name, because the renderer's client comes from the server's own copy of the SDK. */
export function refusalOf(error: unknown): VraiError | undefined {
  return error instanceof Error && error.name === 'VraiError' ? (error as VraiError) : undefined;
}

/** Gives null where the call is refused with one of these codes. */
export async function unless<Answer>(call: Promise<Answer>, ...codes: ErrorCode[]): Promise<Answer | null> {
  try {
    return await call;
  } catch (error) {
    if (codes.some((code) => code === refusalOf(error)?.code)) return null;
    throw error;
  }
}

export function explain(error: unknown, explanations: Explanations = {}): string {
  const refusal = refusalOf(error);
  if (refusal) {
    const { code, field, retryAfterS } = refusal;
    const words = explanations[`field:${field}`] ?? explanations[code];
    if (words) return words;
    if (!retryAfterS) return ERRORS[code]?.message ?? refusal.message;
    const cause = code === 'unavailable' ? 'Vrai cannot do this right now.' : ERRORS[code].message;
    return `${cause} Try again in ${duration(retryAfterS)}.`;
  }
  if (isUnanswered(error))
    return `Vrai did not answer. ${explanations.no_answer ?? 'Check your connection and try again.'}`;
  return (error as Partial<Error>).message || 'Something went wrong.';
}

/** Such a call may have gone through all the same. */
export function isUnanswered(error: unknown): boolean {
  return error instanceof Error && ['ConnectionError', 'NotFromVraiError'].includes(error.name);
}
