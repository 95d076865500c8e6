import { VraiError } from '@vrai/sdk';
import { onTestFinished } from 'vitest';
import { openVrai } from './vrai.ts';

export { checkInBody, secretOf } from './actors.ts';
export { openVrai, START } from './vrai.ts';

/** A server for one test, closed when that test ends. */
export async function startVrai(options = {}) {
  const vrai = await openVrai(options);
  onTestFinished(() => vrai.close());
  return vrai;
}

/** The error that a call ends in, as `{ code, status, field?, retryAfterS? }`. */
export async function refusal(call) {
  const error = await call.then(
    (answer) => new Error(`Expected a refusal, but got ${JSON.stringify(answer)}`),
    (reason) => reason,
  );
  if (!(error instanceof VraiError)) throw error;
  const { code, status, field, retryAfterS } = error;
  return { code, status, field, retryAfterS };
}

export const codeOf = async (call) => (await refusal(call)).code;
