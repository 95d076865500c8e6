import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SERVER_BIN = join(ROOT, 'server/bin/vrai-server.js');

/** Runs a program to its end with only the environment given, and never throws: `code` may be a signal's name. */
export function run(program, args, { env = {}, cwd = tmpdir() } = {}) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env } };
    execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ code: error?.signal ?? error?.code ?? 0, stdout, stderr }),
    );
  });
}

export const vraiServer = (args, env) => run(process.execPath, [SERVER_BIN, ...args], { env });

/** The built server in a process of its own, on a free port, with its log in a file and a clock that can be shifted. */
export async function spawnServer(env, { shiftMs = 0, bin = SERVER_BIN, nodeArgs = [] } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'vrai-log-'));
  const logFile = join(folder, 'log');
  const output = openSync(logFile, 'w');
  const spawnedAt = performance.now();
  const child = spawn(
    process.execPath,
    [...nodeArgs, '--import', new URL('shifted-clock.js', import.meta.url).href, bin, 'serve'],
    {
      cwd: folder,
      env: { PORT: '0', ...env, TEST_CLOCK_SHIFT_MS: String(shiftMs) },
      stdio: ['ignore', output, output, 'ipc'],
    },
  );
  closeSync(output);
  const exited = once(child, 'exit');
  const log = () => readFileSync(logFile, 'utf8');

  let port;
  for (; !port; port = /"port":(\d+)/.exec(log())?.[1]) {
    const ending = child.signalCode ?? child.exitCode;
    if (ending !== null) throw new Error(`The server did not start (${ending}):\n${log()}`);
    await sleep(10);
  }
  return {
    url: `http://localhost:${port}`,
    port,
    pid: child.pid,
    startMs: performance.now() - spawnedAt,
    log,
    async shiftClock(ms) {
      child.send(ms);
      await once(child, 'message');
    },
    /** Gives the exit code. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      const [code] = await exited;
      rmSync(folder, { recursive: true, force: true });
      return code;
    },
  };
}
