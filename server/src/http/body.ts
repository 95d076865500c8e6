import type { Context as KoaContext } from 'koa';
import getRawBody from 'raw-body';
import { Refusal } from '../core/refusal.ts';
import { BODY_LIMITS } from '../generated/operations.ts';

export const NO_BYTES: Buffer = Buffer.alloc(0);
const JSON_TYPE = /^application\/json\s*(?:;\s*(?:charset="?utf-?8"?\s*)?)?$/i;
const utf8 = new TextDecoder('utf-8', { fatal: true });

export async function readBody({ req }: KoaContext): Promise<Buffer> {
  const { 'content-length': length, 'content-type': type = '', 'content-encoding': coding = 'identity' } = req.headers;
  if (!Number(length) && !req.headers['transfer-encoding']) return NO_BYTES;
  if (!JSON_TYPE.test(type) || coding !== 'identity') throw new Refusal('unsupported_media_type');
  try {
    return await getRawBody(req, { length, limit: BODY_LIMITS.bytes });
  } catch (error) {
    // The rest is discarded, since a client that is cut off while it sends never reads the answer.
    req.resume();
    throw new Refusal((error as getRawBody.RawBodyError).status === 413 ? 'body_too_large' : 'invalid_json');
  }
}

export function parseBody(bytes: Buffer): unknown {
  let value: unknown;
  try {
    value = JSON.parse(utf8.decode(bytes));
  } catch {
    throw new Refusal('invalid_json');
  }
  assertDepth(value, BODY_LIMITS.depth);
  return value;
}

function assertDepth(value: unknown, levelsLeft: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (levelsLeft === 0) throw new Refusal('body_too_large');
  for (const child of Object.values(value)) assertDepth(child, levelsLeft - 1);
}
