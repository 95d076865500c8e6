import { parseUrl } from '@vrai/sdk/internal';
import { fetchJson, type JsonAnswer } from '../fetch-json.ts';
import type { EmbedReading } from './embed.ts';

const DEFAULT_TIMEOUT_MS = 5000;
const MAX_REDIRECTS = 2;
/** X has redirected between these two in both directions. */
const OEMBED_ORIGINS = ['https://publish.x.com', 'https://publish.twitter.com'];
const EMBED_OPTIONS = { omit_script: '1', hide_thread: '1', dnt: 'true', lang: 'en' };

export type PostReading =
  | EmbedReading
  /** Deleted, or never posted. */
  | { outcome: 'not_found' }
  /** X did not answer, would not say, or answered something unreadable. */
  | { outcome: 'silent' };

export interface XClient {
  readPost(id: string): Promise<PostReading>;
}

/** Reads public posts through X's oEmbed endpoint, which needs no account. */
export function createXClient(options: { oembedUrl: string; timeoutMs?: number }): XClient {
  const { oembedUrl, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  return {
    async readPost(id): Promise<PostReading> {
      const answer = await ask(embedUrl(oembedUrl, id), AbortSignal.timeout(timeoutMs));
      if (answer?.status === 404) return { outcome: 'not_found' };
      if (answer?.status !== 200) return { outcome: 'silent' };

      // Loaded on first use, to keep the HTML parser out of the server's start.
      const { readEmbed } = await import('./embed.ts');
      return readEmbed(answer.fields, id) ?? { outcome: 'silent' };
    },
  };
}

function embedUrl(oembedUrl: string, id: string): URL {
  const url = new URL(oembedUrl);
  const query = { url: `https://x.com/i/status/${id}`, ...EMBED_OPTIONS };
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return url;
}

async function ask(url: URL, signal: AbortSignal, redirects = 0): Promise<JsonAnswer | null> {
  const answer = await fetchJson(url, { signal, headers: { accept: 'application/json' } });
  if (!answer?.location || answer.status < 300 || answer.status >= 400) return answer;
  const next = parseUrl(answer.location, url);
  if (redirects === MAX_REDIRECTS || !next) return null;

  const withinX = [url, next].every(({ origin }) => OEMBED_ORIGINS.includes(origin));
  return withinX || next.origin === url.origin ? ask(next, signal, redirects + 1) : null;
}
