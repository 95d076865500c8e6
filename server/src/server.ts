import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createApp } from './app.ts';
import type { Context } from './context.ts';
import type { Clock } from './core/clock.ts';
import { findOrCreateSecret } from './core/data-folder.ts';
import { createJobState } from './core/job-state.ts';
import { Keyring } from './core/keyring.ts';
import type { Log } from './core/log.ts';
import { Metrics } from './core/metrics.ts';
import { RateLimits } from './core/rate-limits.ts';
import type { Settings } from './core/settings.ts';
import { StartError } from './core/start-error.ts';
import { endsWithin } from './core/time-limit.ts';
import { SearchEngine } from './features/search/search-engine.ts';
import { UptimeWatch } from './features/uptime/uptime.ts';
import { drainable } from './http/drain.ts';
import { connectOutside } from './outbound/connect.ts';
import { Tally } from './storage/counters.ts';
import { readFact, writeFact } from './storage/facts.ts';
import { databaseOf, openStore, type Store } from './storage/store.ts';

const FINISH_WITHIN_MS = 4000;

export interface RunningServer {
  context: Context;
  port: number;
  /** Gives the requests under way and the `background` work a few seconds to finish, and then closes the database. */
  close(background?: Promise<unknown>): Promise<void>;
}

export async function startServer(settings: Settings, clock: Clock, log: Log): Promise<RunningServer> {
  const keyring = new Keyring(findOrCreateSecret(settings, 'VRAI_SECRET'));
  const operatorToken = findOrCreateSecret(settings, 'VRAI_OPERATOR_TOKEN');
  const store = await openStore(settings, clock);
  // The idle timeout is longer than common proxies' own, so that they never reuse a connection as it closes.
  const timeouts = { requestTimeout: 30_000, headersTimeout: 15_000, keepAliveTimeout: 75_000 };
  // The longest `need`, percent-encoded, is past Node's default of 16 KB.
  const http = createServer({ ...timeouts, maxHeaderSize: 32_768 });
  const drain = drainable(http);
  const stop = new AbortController();
  try {
    await assertSameSecret(store, keyring);
    const port = await listen(http, settings);
    const limits = new RateLimits(clock, settings.VRAI_LIMIT_SCALE);
    const tallies = { requests: new Tally('requests'), checkIns: new Tally('check_ins') };
    const uptime = new UptimeWatch({ clock, limits, log, settings, store, tallies });
    const search = new SearchEngine(databaseOf(settings));
    const context: Context = {
      settings,
      publicUrl: settings.VRAI_PUBLIC_URL ?? new URL(`http://localhost:${port}`).origin,
      operatorToken,
      clock,
      keyring,
      limits,
      log,
      metrics: new Metrics(),
      store,
      tallies,
      jobState: createJobState(),
      uptime,
      search,
      stopping: stop.signal,
      ...connectOutside(settings),
    };
    const app = createApp(context);
    http.on('request', (request, response: ServerResponse) => {
      if (stop.signal.aborted) response.setHeader('connection', 'close');
      app(request, response);
    });
    await uptime.mark();

    const close = async (background?: Promise<unknown>): Promise<void> => {
      stop.abort();
      uptime.stopServing();
      // Whatever is cut short has been promised to nobody: an answer follows its commit, and a job is safe to repeat.
      const finished = Promise.all([drain(), background]).then(() => context.webhooks.close());
      if (!(await endsWithin(FINISH_WITHIN_MS, finished))) http.closeAllConnections();
      await search.close();
      await uptime.mark().catch((error) => log.warn({ error }, 'could not save the last-alive mark'));
      await store.close();
    };
    return { context, port, close };
  } catch (error) {
    http.close();
    await store.close();
    throw error;
  }
}

/** With another secret, every key would silently stop working. */
function assertSameSecret(store: Store, { fingerprint }: Keyring): Promise<void> {
  return store.write(async (tx) => {
    const known = await readFact(tx, 'secret_fingerprint');
    if (!known) writeFact(tx, 'secret_fingerprint', fingerprint);
    else if (known !== fingerprint)
      throw new StartError('VRAI_SECRET is not the secret that this database was made with.');
  });
}

async function listen(http: Server, { PORT, HOST }: Settings): Promise<number> {
  await once(http.listen({ port: PORT, host: HOST, backlog: 4096 }), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      throw new StartError(`Cannot listen on HOST ${HOST}, PORT ${PORT} (${error.code}). Set another PORT or HOST.`);
    },
  );
  return (http.address() as AddressInfo).port;
}
