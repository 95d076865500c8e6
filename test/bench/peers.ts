// npm run bench:peers      The nearest thing to a check-in in Consul and in etcd, beside the same floor. Both must be on the PATH.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { besideFloor, startFloor } from './beside-floor.ts';
import { load } from './load.ts';

const PORT = 18_500;
const ORIGIN = `http://127.0.0.1:${PORT}`;
const SIZE = { agents: 2000, seconds: 2 };

const PEERS = {
  consul: {
    args: (folder) => [
      ...['agent', '-server', '-bootstrap', '-bind=127.0.0.1', `-data-dir=${folder}`, `-http-port=${PORT}`],
      ...[`-server-port=${PORT + 1}`, `-serf-lan-port=${PORT + 2}`, '-serf-wan-port=-1', '-dns-port=-1'],
      '-hcl=disable_update_check = true',
    ],
    readyAt: '/v1/catalog/nodes',
    async fill() {
      for (let number = 0; number < SIZE.agents; number++) {
        const body = JSON.stringify({ Name: `seeded-${number}`, TTL: '1h' });
        await (await fetch(`${ORIGIN}/v1/agent/check/register`, { method: 'PUT', body })).text();
      }
    },
  },
  etcd: {
    args: (folder) => [
      ...[`--data-dir=${folder}`, `--listen-client-urls=${ORIGIN}`, `--advertise-client-urls=${ORIGIN}`],
      `--listen-peer-urls=http://127.0.0.1:${PORT + 1}`,
    ],
    readyAt: '/health',
  },
};

const floor = await startFloor();
const table = {};
try {
  for (const [name, peer] of Object.entries(PEERS)) table[name] = await measure(name, peer);
} finally {
  floor.close();
}
console.table(table);

async function measure(program, { args, readyAt, fill = undefined }) {
  const folder = mkdtempSync(join(tmpdir(), 'vrai-peer-'));
  const child = spawn(program, args(folder), { stdio: 'ignore' });
  try {
    await once(child, 'spawn');
    while (!(await fetch(ORIGIN + readyAt).catch(() => {}))?.ok) {
      if (child.exitCode !== null) throw new Error(`${program} did not start. Is port ${PORT} free?`);
      await sleep(200);
    }
    await fill?.();
    await load(PORT, program, SIZE);
    return await besideFloor(floor, 5, SIZE, () => load(PORT, program, SIZE));
  } finally {
    if (child.kill('SIGKILL')) await once(child, 'exit');
    rmSync(folder, { recursive: true });
  }
}
