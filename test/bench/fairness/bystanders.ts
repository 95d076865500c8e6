// Checks in at a steady rate, whether or not earlier answers have come. In a process of its own, so that the times
// hold none of the other caller's work.

import { once } from 'node:events';
import { request } from 'node:http';
import { checkInBody } from '../../support/actors.ts';
import { keyOf } from '../population.ts';

const [port, perSecond, warmUps] = process.argv.slice(2).map(Number);
// Agent 0 is the other caller.
let agent = 0;

async function checkIn() {
  const headers = { authorization: `Bearer ${keyOf(++agent)}`, 'content-type': 'application/json' };
  const startedAt = performance.now();
  const call = request(`http://127.0.0.1:${port}/api/v1/heartbeat`, { method: 'POST', headers });
  const [response] = await once(call.end(JSON.stringify(checkInBody())), 'response').catch(() => []);
  response?.resume();
  return { ms: performance.now() - startedAt, ok: response?.statusCode === 200 };
}

while (agent < warmUps) await checkIn();
const calls = [];
const timer = setInterval(() => calls.push(checkIn()), 1000 / perSecond);
process.send('ready');
await once(process, 'message');
clearInterval(timer);

const results = await Promise.all(calls);
const times = results.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
process.send({
  'check-ins': times.length,
  failed: results.filter(({ ok }) => !ok).length,
  'p50 ms': times[Math.floor(times.length / 2)],
  'p99 ms': times[Math.floor(times.length * 0.99)],
  'max ms': times.at(-1),
});
