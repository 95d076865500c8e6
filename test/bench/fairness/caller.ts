import { once, setMaxListeners } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Vrai } from '@vrai/sdk';
import { keyOf } from '../population.ts';

const SHORTEST_RUN_MS = 1000;

/** The one agent and address that does its worst. `api` is for setting up, and the rest for the run. */
export function openCaller(stage, seconds) {
  const agent = new Agent({ keepAlive: true });
  const end = new AbortController();
  const { signal } = end;
  setMaxListeners(0, signal);
  let statuses = {};
  const note = (status) => {
    statuses[status] = (statuses[status] ?? 0) + 1;
  };

  function open(method, path, { key = keyOf(0), headers = {} } = {}) {
    const usual = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
    const options = { method, agent, headers: { ...usual, ...headers } };
    return request(`http://127.0.0.1:${stage.port}${path}`, options)
      .on('response', ({ statusCode }) => note(statusCode))
      .on('error', () => {});
  }

  return {
    api: new Vrai({ baseUrl: stage.url, apiKey: keyOf(0) }),
    handle: 'seeded-0',
    open,
    /** Reads the whole answer, and gives its status. */
    async send(method, path, body = undefined, options = {}) {
      try {
        const [response] = await once(open(method, path, options).end(body && JSON.stringify(body)), 'response');
        await finished(response.resume());
        return response.statusCode;
      } catch {
        note('broken');
      }
    },
    /** Writes on a new connection, and never reads. */
    writeRaw: (text) =>
      connect({ port: stage.port, host: '127.0.0.1', signal })
        .on('error', () => {})
        .write(text),
    /** Keeps that many calls under way until a limit refuses them. */
    keepUp: (atOnce, call) =>
      Promise.all(
        Array.from({ length: atOnce }, async () => {
          while (!signal.aborted && (await call()) !== 429);
        }),
      ),
    async repeat(perSecond, call) {
      for (; !signal.aborted; await sleep(1000 / perSecond)) call();
    },
    /** Ends when the behaviour does, so that no quiet time flatters the result. Gives the count of each status. */
    async run(behave) {
      statuses = {};
      const behaving = Promise.all([behave(), sleep(SHORTEST_RUN_MS)]);
      await Promise.race([behaving, sleep(seconds * 1000, null, { ref: false })]);
      return Object.entries(statuses)
        .map(([status, count]) => `${count} × ${status}`)
        .join(', ');
    },
    hangUp() {
      end.abort();
      agent.destroy();
    },
  };
}
