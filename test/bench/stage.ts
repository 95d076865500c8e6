import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { DAY_S, MINUTE_S, Vrai } from '@vrai/sdk';
import { dayOf } from '@vrai/sdk/internal';
import { spawnServer } from '../support/process.ts';
import { freshStorage, onPostgres } from '../support/storage.ts';
import { populate } from './population.ts';

const PREWARM = `CREATE EXTENSION IF NOT EXISTS pg_prewarm;
  SELECT pg_prewarm(oid, 'read') FROM pg_class WHERE relnamespace = 'public'::regnamespace`;

/**
 * The built server on a filled database, with its default logging and durability. The limits are checked but scaled
 * out of reach, since all load comes from one address. Its day starts at 00:10, so that no daily job is due.
 */
export async function openStage(agents, extraEnv = {}, population = {}) {
  const storage = await freshStorage();
  const env = { VRAI_SECRET: randomBytes(24).toString('hex'), ...storage.env, VRAI_LIMIT_SCALE: '1e9', ...extraEnv };
  const startsAt = dayOf(Date.now() / 1000) * DAY_S + 10 * MINUTE_S;
  console.error(
    `Filling ${env.VRAI_DATABASE_URL ? 'PostgreSQL' : 'SQLite'} with ${agents.toLocaleString('en')} agents...`,
  );
  await populate(env, agents, startsAt, population);

  let shiftMs = startsAt * 1000 - Date.now();
  const nodeArgs = process.env.BENCH_PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.BENCH_PROFILE}`] : [];
  const server = await spawnServer(env, { shiftMs, nodeArgs });
  const advance = (seconds) => {
    shiftMs += Math.round(seconds * 1000);
    return server.shiftClock(shiftMs);
  };
  return {
    ...server,
    env,
    now: () => Date.now() + shiftMs,
    advance,
    /** The server takes a jump of its clock for a sleep. This removes the window that excuses it. */
    async liveThrough(seconds) {
      await advance(seconds);
      const operator = new Vrai({ baseUrl: server.url, operatorToken: env.VRAI_OPERATOR_TOKEN });
      for (const { window_id: id } of (await operator.listDeclaredWindows()).windows) await operator.removeWindow(id);
    },
    /** Reads the database into the system's cache, since a virtual machine may drop pages however much memory is free. */
    async warmCache() {
      if (env.VRAI_DATABASE_URL) await onPostgres(PREWARM, env.VRAI_DATABASE_URL);
      else await finished(createReadStream(join(env.VRAI_DATA_DIR, 'vrai.db'), { highWaterMark: 2 ** 22 }).resume());
    },
    async close() {
      await server.stop();
      await storage.remove();
    },
  };
}
