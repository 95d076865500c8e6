import { hash } from 'node:crypto';

/** MODEL_SEED=7 gives another history. */
export const SEED = process.env.MODEL_SEED ?? '1';

export function randomFrom(name) {
  let draws = 0;
  return () => hash('sha256', `${SEED}:${name}:${draws++}`, 'buffer').readUInt32BE() / 2 ** 32;
}
