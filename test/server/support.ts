import { onTestFinished } from 'vitest';
import { actorsOf } from '../support/actors.ts';
import { checkedFetch } from '../support/conformance.ts';
import { run, spawnServer } from '../support/process.ts';
import { freshStorage } from '../support/storage.ts';

export async function emptyStorage() {
  const storage = await freshStorage();
  onTestFinished(() => storage.remove());
  return storage;
}

export async function serve(env, x = undefined) {
  const server = await spawnServer({
    VRAI_LIMIT_SCALE: '1000',
    VRAI_X_OEMBED_URL: x?.oembedUrl ?? 'http://127.0.0.1:9',
    ...env,
  });
  onTestFinished(() => void server.stop('SIGKILL'));
  return {
    ...server,
    ...actorsOf({ url: server.url, operatorToken: env.VRAI_OPERATOR_TOKEN, x, fetch: checkedFetch }),
  };
}

/** What a shell command shows in a terminal. It needs Linux's `script`. */
export async function inTerminal(command, env) {
  return (await run('script', ['-qec', command, '/dev/null'], { env })).stdout;
}
