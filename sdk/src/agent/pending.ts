import { isVraiError, NotFromVraiError } from '../client/errors.ts';
import type { CallOptions, Vrai } from '../client/index.ts';
import type { RegisterRequest } from '../generated/schemas.ts';
import { isKey } from './key.ts';
import type { Notes } from './notes.ts';

export const PENDING_REGISTRATION = 'pending-registration';
export const PENDING_ROTATION = 'pending-rotation';

type PendingName = typeof PENDING_REGISTRATION | typeof PENDING_ROTATION;

/** Where a new key goes, with the note of the request for it. */
export interface KeyPlace extends Omit<Notes, 'names'> {
  saveKey(key: string): Promise<void>;
}

/** A request for a key, noted before it is sent so that it can be repeated after a crash. */
export interface Pending {
  name: PendingName;
  idempotencyKey: string;
  body?: RegisterRequest;
}

export function newPending(name: PendingName, body?: RegisterRequest): Pending {
  return { name, idempotencyKey: crypto.randomUUID(), body };
}

export async function readPending(place: KeyPlace, name: PendingName): Promise<Pending | undefined> {
  const [, idempotencyKey, body] = /^idempotency-key: (\S+)\s*(.*)/.exec((await place.read(name)) ?? '') ?? [];
  try {
    return idempotencyKey ? { name, idempotencyKey, body: body ? JSON.parse(body) : undefined } : undefined;
  } catch {
    // Vrai cannot have accepted a body that is not JSON, so there is nothing to repeat.
    return undefined;
  }
}

/** Whether Vrai's answer is final, so that repeating the request could not bring a key. */
export function isFinalRefusal(error: unknown): boolean {
  return isVraiError(error) && error.status < 500 && error.status !== 429;
}

/** Notes the request, which proves that the key can be saved; sends it; and saves the key. Needs the lock. */
export async function obtainKey<Answer extends { api_key: string }>(
  place: KeyPlace,
  { name, idempotencyKey, body }: Pending,
  send: (idempotencyKey: string) => Promise<Answer>,
  isOver = isFinalRefusal,
): Promise<Answer> {
  await place.save(name, `idempotency-key: ${idempotencyKey}${body ? `\n${JSON.stringify(body)}` : ''}`);
  const answer = await send(idempotencyKey).catch(async (error) => {
    if (isOver(error)) await place.remove(name);
    throw error;
  });
  if (!isKey(answer.api_key)) throw new NotFromVraiError(200);
  await place.saveKey(answer.api_key);
  await place.remove(name);
  return answer;
}

/** Only the very same request recovers a lost key, so details that have changed since follow it. */
export async function catchUpDetails(
  agent: Vrai,
  sent: Pending,
  wanted: RegisterRequest,
  options?: CallOptions,
): Promise<void> {
  if (JSON.stringify(sent.body) === JSON.stringify(wanted)) return;
  const { description, runtime, model_family } = wanted;
  await agent.updateMe({ description, runtime, model_family }, options);
}
