import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { serve } from '../stand-ins/loopback.ts';

/** Starts the real PgBouncer before a database, for the current test, and gives the URL that leads through it. */
export async function pgbouncerBefore(databaseUrl, settings = {}) {
  const { hostname, port, username, password } = new URL(databaseUrl);
  const free = await serve(() => 404);
  await free.close();
  const listenPort = new URL(free.url).port;
  const all = {
    listen_addr: '127.0.0.1',
    listen_port: listenPort,
    unix_socket_dir: '',
    auth_type: 'any',
    pool_mode: 'transaction',
    // Few, and taken in turn, so that what one client leaves on a connection soon meets another.
    default_pool_size: 3,
    server_round_robin: 1,
    // It refuses to run as root.
    ...(process.getuid() === 0 && { user: 'nobody' }),
    ...settings,
  };
  const folder = mkdtempSync(join(tmpdir(), 'vrai-pgbouncer-'));
  chmodSync(folder, 0o755);
  const lines = [
    '[databases]',
    `* = host=${hostname} port=${port || 5432} user=${username} ${password && `password=${password}`}`,
    '[pgbouncer]',
    ...Object.entries(all).map(([name, value]) => `${name} = ${value}`),
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), lines.join('\n'));

  const child = spawn('pgbouncer', [join(folder, 'pgbouncer.ini')], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  onTestFinished(async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
    rmSync(folder, { recursive: true });
  });
  await once(child, 'spawn');
  for await (const line of createInterface(child.stderr)) {
    if (!line.includes('process up')) continue;
    child.stderr.resume();
    return Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${listenPort}` }).href;
  }
  throw new Error('PgBouncer did not start.');
}
