import { setTimeout as sleep } from 'node:timers/promises';
import { createClock } from '../../server/src/core/clock.ts';
import { createLog } from '../../server/src/core/log.ts';
import { readSettings } from '../../server/src/core/settings.ts';
import { runScheduler } from '../../server/src/scheduler.ts';
import { startServer } from '../../server/src/server.ts';
import { startX } from '../stand-ins/x.ts';
import { actorsOf } from './actors.ts';
import { freshStorage } from './storage.ts';
import { watchedPorts } from './watch.ts';

export const START = '2026-11-02T10:15:00Z';

/** Stands still until it is moved, unless it starts at 'real'. The server lives through `advance` and `set`. */
function testClock(start) {
  let offsetMs = start === 'real' ? 0 : Date.parse(start);
  let jumps = 0;
  const milliseconds = () => offsetMs + (start === 'real' ? Date.now() : 0);
  const advance = (seconds) => {
    offsetMs += seconds * 1000;
  };
  return {
    ...createClock(milliseconds),
    jumps: () => jumps,
    advance,
    set: (timestamp) => advance((Date.parse(timestamp) - milliseconds()) / 1000),
    /** As when the machine sleeps or its clock is set. Use `vrai.jump`, which first marks the server alive. */
    jump(seconds) {
      advance(seconds);
      jumps++;
    },
  };
}

/**
 * A real server on loopback with an empty database, the stand-in for X, and a clock that the test moves.
 * Limits are scaled out of the way unless `env` sets VRAI_LIMIT_SCALE. Jobs run only through
 * `operator.runJobs()`, unless `scheduler` is set.
 */
export async function openVrai({ env = {}, start = START, scheduler = false } = {}) {
  const clock = testClock(start);
  const x = await startX({ now: clock.milliseconds });
  const storage = await freshStorage();
  const logs: string[] = [];
  const log = createLog('info', {
    write(line) {
      if (logs.push(line) > 10_000) logs.splice(0, 5000);
      if (process.env.TEST_LOG && line.includes('"error"')) console.error(line);
    },
  });
  const environment = { PORT: '0', VRAI_LIMIT_SCALE: '1000', VRAI_X_OEMBED_URL: x.oembedUrl, ...storage.env, ...env };

  let server;
  let jobs;
  async function startAgain(changes = {}) {
    server = await startServer(readSettings(Object.assign(environment, changes)), clock, log);
    jobs = scheduler ? runScheduler(server.context) : undefined;
    watchedPorts.add(server.port);
    environment.PORT = String(server.port);
  }
  async function stop() {
    await server?.close(jobs);
    watchedPorts.delete(server?.port);
    server = undefined;
    // Lets fetch notice that its idle connections have closed.
    await sleep(10);
  }
  await startAgain();

  const url = `http://localhost:${server.port}`;
  return {
    url,
    clock,
    x,
    logs,
    environment,
    ...actorsOf({ url, operatorToken: environment.VRAI_OPERATOR_TOKEN, x }),
    /** For the few tests that must look at, or break, what lies behind the API. */
    get context() {
      return server.context;
    },
    /** Plain HTTP, for what the SDK would not send. */
    async http(path, init = {}) {
      const response = await fetch(url + path, { redirect: 'manual', ...init });
      const text = await response.text();
      const json = text && response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
      return { status: response.status, headers: response.headers, text, json };
    },
    async jump(seconds) {
      await server?.context.uptime.mark();
      clock.jump(seconds);
    },
    stop,
    start: startAgain,
    async restart(changes = {}) {
      await stop();
      await startAgain(changes);
    },
    async close() {
      await stop();
      await x.close();
      await storage.remove();
    },
  };
}
