import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT, SERVER_BIN } from '../../support/process.ts';

export const PROGRAMS = { vrai: join(ROOT, 'sdk/bin/vrai.js'), 'vrai-server': SERVER_BIN };
const RUNS = 5;

/** Gives what the program prints, and throws if it fails. With `stopAt`, it is stopped once it has said that. */
export async function runProgram([program, ...args], { input = '', stopAt = undefined, ...options } = {}) {
  const running = promisify(execFile)(process.execPath, [PROGRAMS[program], ...args], {
    maxBuffer: Infinity,
    ...options,
  });
  running.child.stdin.end(input);
  if (stopAt) running.child.stderr.on('data', (text) => stopAt.test(text) && running.child.kill());
  return (await running).stdout;
}

/**
 * Times the commands of one program. `args` is a list, or makes one before each run, which is not timed.
 * The options are those of `runProgram`, and the number of `runs`.
 */
export function commandTimer(time, program, shared) {
  return (name, args = [], { runs = RUNS, env = {}, ...options } = {}) => {
    const words = [program, ...name.split(', ')[0].split(' ')];
    const run = (made) => runProgram([...words, ...made], { ...shared, ...options, env: { ...shared.env, ...env } });
    return time(`${program} ${name}`, run, () => (Array.isArray(args) ? args : args()), runs);
  };
}
