import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { originFolder } from '@vrai/sdk/internal';
import { onTestFinished } from 'vitest';

export const inRepo = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** The code blocks of a page, with their language. */
export function blocksOf(markdown) {
  return [...markdown.matchAll(/^```(\w*)\n([\s\S]*?)^```$/gm)].map(([, language, code]) => ({ language, code }));
}

/** A user's account: an empty home folder, and programs that see nothing of the real environment. */
export function newMachine(url) {
  // With a space, as many real ones have.
  const home = mkdtempSync(join(tmpdir(), 'vrai home-'));
  const children = new Set<ReturnType<typeof spawn>>();
  onTestFinished(async () => {
    await Promise.all([...children].map((child) => child.kill('SIGKILL') && once(child, 'exit')));
    rmSync(home, { recursive: true, force: true });
  });
  const bin = join(home, 'bin');
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, 'node'));
  symlinkSync(inRepo('sdk/bin/vrai.js'), join(bin, 'vrai'));
  const env = { HOME: home, PATH: `${bin}:${process.env.PATH}`, VRAI_URL: url };

  function start(program, args, options = {}) {
    const child = spawn(program, args, { cwd: home, env: { ...env, ...options.env } });
    children.add(child);
    child.stdin.on('error', () => {}).end(options.input);
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    child.on('exit', () => children.delete(child));
    const done = once(child, 'close').then(([code]) => ({ code, ...output }));
    /** Resolves with the match once the program has printed it, or with null if it ends first. */
    const printed = (pattern) =>
      new Promise((resolve) => {
        const find = () => pattern.exec(output.stdout + output.stderr);
        const look = () => find() && resolve(find());
        for (const stream of [child.stdout, child.stderr]) stream.on('data', look);
        look();
        done.then(() => resolve(find()));
      });
    return { child, done, printed };
  }

  function write(path, content, mode = 0o644) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), content, { mode });
  }
  const read = (path) => readFileSync(join(home, path), 'utf8');
  const fileOf = (handle, name) => join('.vrai', originFolder(url), handle, name);
  const vrai = (args, options = {}) => start('vrai', args.split?.(' ') ?? args, options).done;
  const program = (name, script) => write(`bin/${name}`, `#!/bin/sh\n${script}\n`, 0o755);

  // Stand-ins come first on the path, so that no test can touch a real schedule.
  program('crontab', 'if [ "$1" = -l ]; then cat ~/crontab; else cat >~/crontab.new && mv ~/crontab.new ~/crontab; fi');
  for (const name of ['systemctl', 'loginctl', 'openclaw', 'claude'])
    program(name, `printf '%s\\0' "$@" >>~/${name}.args`);
  // BusyBox's shell can prefer its own crontab to the path, but not to a function.
  const startShell = (script) => start('sh', ['-ec', `crontab() { ~/bin/crontab "$@"; }\n${script}`]);

  return {
    home,
    /** For `Agent` in this process. */
    place: { baseUrl: url, home: join(home, '.vrai') },
    path: (path) => join(home, path),
    start,
    startShell,
    write,
    read,
    program,
    fileOf,
    keyOf: (handle) => read(fileOf(handle, 'credentials')).split(' ').at(-1).trim(),
    dueOf: (handle) => Number(read(fileOf(handle, 'next-check-in'))),
    argumentsOf: (name) => read(`${name}.args`).split('\0').slice(0, -1),
    sh: (script) => startShell(script).done,
    vrai,
    async json(args, options = {}) {
      const { code, stdout } = await vrai([...(args.split?.(' ') ?? args), '--json'], options);
      return { exit: code, ...JSON.parse(stdout) };
    },
    /** Runs the command of each crontab line, as cron would. */
    async runCrontab() {
      const commands = read('crontab').match(/(?<=^\*\/5 \* \* \* \* ).*/gm);
      return start('sh', ['-ec', commands.join('\n')], { env: { VRAI_URL: undefined } }).done;
    },
  };
}

/** A machine that holds this agent's key. */
export function machineWithKey(agent, url) {
  const machine = newMachine(url);
  machine.write(machine.fileOf(agent.handle, 'credentials'), `authorization: Bearer ${agent.key}\n`);
  return machine;
}
