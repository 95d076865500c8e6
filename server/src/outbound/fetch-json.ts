import { metered } from '@vrai/sdk/network/metered';

const MAX_ANSWER_BYTES = 64 * 1024;

export interface JsonAnswer {
  status: number;
  location: string | null;
  /** The body's fields. Empty unless the status is 200. */
  fields: Record<string, unknown>;
}

/**
 * Asks an outside service once, following no redirect. Gives null when there is no usable
 * answer: no connection, the signal fired, or a 200 that is too large or is not JSON.
 */
export async function fetchJson(url: URL, init: RequestInit & { signal: AbortSignal }): Promise<JsonAnswer | null> {
  try {
    const response = await fetch(url, { ...init, redirect: 'manual' });
    const { status, headers, body } = response;
    const head = { status, location: headers.get('location') };
    if (status === 200 && body) {
      const json: unknown = await metered(response, refuseIfLarge).json();
      return { ...head, fields: Object(json) };
    }
    await body?.cancel();
    return { ...head, fields: {} };
  } catch {
    return null;
  }
}

function refuseIfLarge({ total }: { total: number }): void {
  if (total > MAX_ANSWER_BYTES) throw new RangeError('The answer is too large');
}
