import { isVraiError, NotFromVraiError } from '../client/errors.ts';
import type { RegisterRequest } from '../generated/schemas.ts';
import { type AgentFolder, KEY_PATTERN } from './folder.ts';

export const PENDING_REGISTRATION = 'pending-registration';
export const PENDING_ROTATION = 'pending-rotation';

type PendingName = typeof PENDING_REGISTRATION | typeof PENDING_ROTATION;

/** A request for a key, noted before it is sent so that it can be repeated after a crash. */
export interface Pending {
  name: PendingName;
  idempotencyKey: string;
  body?: RegisterRequest;
}

export function newPending(name: PendingName, body?: RegisterRequest): Pending {
  return { name, idempotencyKey: crypto.randomUUID(), body };
}

export async function readPending(folder: AgentFolder, name: PendingName): Promise<Pending | undefined> {
  const [, idempotencyKey, body] = /^idempotency-key: (\S+)\s*(.*)/.exec((await folder.read(name)) ?? '') ?? [];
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
  folder: AgentFolder,
  { name, idempotencyKey, body }: Pending,
  send: (idempotencyKey: string) => Promise<Answer>,
): Promise<Answer> {
  await folder.save(name, `idempotency-key: ${idempotencyKey}${body ? `\n${JSON.stringify(body)}` : ''}`);
  const answer = await send(idempotencyKey).catch(async (error) => {
    if (isFinalRefusal(error)) await folder.remove(name);
    throw error;
  });
  if (KEY_PATTERN.exec(answer.api_key)?.[0] !== answer.api_key || !answer.api_key) throw new NotFromVraiError(200);
  await folder.saveKey(answer.api_key);
  await folder.remove(name);
  return answer;
}
