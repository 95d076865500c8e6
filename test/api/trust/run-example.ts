import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { ROOT } from '../../support/process.ts';

const SHIFTED_CLOCK = new URL('../../support/shifted-clock.js', import.meta.url).href;

/** Runs an example as a user would, but on the server's time. */
export function runExample(vrai, name, env, args = []) {
  const child = spawn(
    process.execPath,
    ['--import', 'tsx', '--import', SHIFTED_CLOCK, `sdk/examples/${name}.ts`, ...args],
    {
      cwd: ROOT,
      env: { VRAI_URL: vrai.url, TEST_CLOCK_SHIFT_MS: String(vrai.clock.milliseconds() - Date.now()), ...env },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    },
  );
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
      child.emit('output');
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  function stop() {
    child.kill();
    return ended;
  }
  onTestFinished(stop);
  return {
    ended,
    stop,
    /** The address that follows these words, once they are printed. */
    async addressAfter(words) {
      const find = () => new RegExp(`${words} (\\S+)\\n`).exec(output)?.[1];
      while (!find()) {
        const { code } = await Promise.race([ended, once(child, 'output')]);
        if (code !== undefined) throw new Error(`${name} ended early:\n${output}`);
      }
      return find();
    },
  };
}
