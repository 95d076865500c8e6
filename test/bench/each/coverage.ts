import { readFileSync } from 'node:fs';
import { OPERATIONS } from '../../../server/src/generated/operations.ts';
import { PROGRAMS, runProgram } from './programs.ts';

// Read as text, since only Vite can load the site's modules.
const ROUTES = readFileSync(new URL('../../../server/site/routes.ts', import.meta.url), 'utf8')
  .match(/(?<=\[\/)\^.*\$(?=\/, )/g)
  .map((pattern) => new RegExp(pattern));

/** A row's name is what it times, with "and" between several, and then perhaps a comma and the case. */
export async function notTimed(rowNames) {
  const timed = rowNames.flatMap((name) => name.split(', ')[0].split(' and '));
  const commands = await Promise.all(Object.keys(PROGRAMS).map((program) => commandsOf([program])));
  const paths = timed.flatMap((name) => /^page ([^?]+)/.exec(name)?.[1] ?? []);
  return [
    ...[...OPERATIONS.map(({ id }) => id), ...commands.flat()].filter((name) => !timed.includes(name)),
    ...ROUTES.flatMap((route) => (paths.some((path) => route.test(path)) ? [] : [`page ${route}`])),
  ];
}

/** As its help lists them. One that has commands of its own is listed with no arguments. */
async function commandsOf(words) {
  const help = await runProgram([...words, '--help']);
  if (!/^Usage:.*\[command]/.test(help)) return [words.join(' ')];
  const found = [];
  for (const [, name, takesArguments] of help.matchAll(/^ {2}(?!help )([a-z][\w-]*)\S*(?: \[options])?( [<[])?/gm))
    found.push(...(takesArguments ? [[...words, name].join(' ')] : await commandsOf([...words, name])));
  return found;
}
