import { fileURLToPath } from 'node:url';
import { run } from '../support/process.ts';

const SCRIPT = fileURLToPath(new URL('load.lua', import.meta.url));
const CONNECTIONS = 64;

// Numbered across runs, so that no check-in is a replay and no handle is taken, even in a reused database.
const FIRST_NUMBER = (Date.now() % 1e9) * 100;
// Seeded jobs count from 0, and each is answered once.
const requestsSoFar = { grade: 0, outcome: 0, floor: 0, others: FIRST_NUMBER };

/** Loads a server on loopback with one kind of call. Only successful answers count. */
export async function load(port, kind, { agents, seconds, connections = CONNECTIONS, token = '' }) {
  const series = kind in requestsSoFar ? kind : 'others';
  const options = ['-t1', `-c${connections}`, `-d${seconds}s`, '--timeout', '30s', '-s', SCRIPT];
  const { code, stdout, stderr } = await run(
    'wrk',
    [...options, `http://127.0.0.1:${port}`, '--', kind, agents, requestsSoFar[series], token].map(String),
  );
  if (code === 'ENOENT') throw new Error('The benchmark needs wrk on the PATH (apt install wrk, or brew install wrk).');
  if (code !== 0) throw new Error(`wrk failed: ${stderr}`);
  const { answers, refused, broken, seconds: took, p99Ms } = JSON.parse(stdout.trim().split('\n').at(-1));
  requestsSoFar[series] += answers + 2 * connections;
  return { perSecond: (answers - refused) / took, p99Ms, refused, broken };
}

export const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
