/**
 * X's oEmbed endpoint, on loopback.
 *
 *   const x = await startX();                      // the server's setting is x.oembedUrl
 *   const { url } = x.post({ author: 'Ada_Example', text: claim.post_text });
 *   x.fail(503);                                   // until x.fail(null)
 *
 *   const hold = x.hold();                         // for races
 *   const verifying = verify(url);
 *   await hold.arrived();
 *   hold.release();
 */
import { EventEmitter, once } from 'node:events';
import { type Outage, type Reply, serve } from './loopback.ts';
import { embedOf, type Post, postUrl, type XHost } from './x-markup.ts';

const ID_EPOCH_MS = 1_288_834_974_657n;

export interface NewPost {
  author: string;
  /** By default, one that holds the time. */
  id?: string;
  /** Not needed for a repost. */
  text?: string;
  /** Epoch milliseconds; by default, now. */
  at?: number;
  displayName?: string;
  host?: XHost;
  /** Ends the text with an ellipsis, after this many characters if a number. Long posts always are. */
  cut?: boolean | number;
  /** The id of the post whose words and closing link the embed shows. */
  repostOf?: string;
}

export type XStandIn = Awaited<ReturnType<typeof startX>>;

export async function startX({ now = Date.now }: { now?: () => number } = {}) {
  const posts = new Map<string, Post & { repostOf?: string | undefined }>();
  const requests: string[] = [];
  const events = new EventEmitter().setMaxListeners(0);
  let outage: { mode: Outage | null; onlyId?: string | undefined } = { mode: null };
  let holding = false;
  let sequence = 0n;

  function answer(id: string): Reply | Outage {
    if (outage.mode !== null && (outage.onlyId ?? id) === id) return outage.mode;
    const post = posts.get(id);
    const quoted = posts.get(post?.repostOf ?? id);
    return post && quoted ? { json: embedOf(post, quoted) } : 404;
  }

  const server = await serve(async ({ url }) => {
    const id = url.searchParams.get('url')?.match(/\/status\/(\d+)/)?.[1];
    if (url.pathname !== '/oembed' || !id) return 400;
    requests.push(id);
    events.emit('request');
    if (holding) await once(events, 'release');
    return answer(id);
  });

  return {
    oembedUrl: `${server.url}/oembed`,
    /** The post ids asked for, in order. */
    requests,
    post({ author, text = '', at = now(), displayName = author, host = 'x.com', cut = false, repostOf, id }: NewPost) {
      id ??= String(((BigInt(Math.floor(at)) - ID_EPOCH_MS) << 22n) + ++sequence);
      const post = { id, author, text, at, displayName, host, cut, repostOf };
      posts.set(id, post);
      return { id, url: postUrl(post) };
    },
    deletePost(id) {
      posts.delete(id);
    },
    /** Moves every post so far to the new handle, which frees the old one. */
    rename(from, to) {
      for (const post of posts.values()) {
        if (post.author.toLowerCase() === from.toLowerCase()) post.author = to;
      }
    },
    /** Fails every request, or only those for one post, until called with null. */
    fail(mode: Outage | null, onlyId?: string) {
      outage = { mode, onlyId };
    },
    /** Makes answers wait. Each is worked out when it is released. */
    hold() {
      const before = requests.length;
      holding = true;
      return {
        /** Resolves once `count` requests are waiting. */
        async arrived(count = 1) {
          while (requests.length < before + count) await once(events, 'request');
        },
        release() {
          holding = false;
          events.emit('release');
        },
      };
    },
    close: server.close,
  };
}
