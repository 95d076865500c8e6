import type { Vrai } from '@vrai/sdk';
import { type Command, InvalidArgumentError } from 'commander';
import { print } from './print.ts';

export const WHOLE_PAGES = { limit: 100 };

export interface JsonOption {
  json?: true;
}

/** `call` gets the client, then the arguments and the options as commander passes them. Its answer is printed. */
export type AddCommand = <Args extends unknown[]>(
  usage: string,
  summary: string,
  call: (vrai: Vrai, ...args: Args) => Promise<unknown>,
) => Command;

/** Adds subcommands that call the running server with the operator token. */
export function commandAdder(program: Command): AddCommand {
  return (usage, summary, call) => {
    const command = program
      .command(usage)
      .description(summary)
      .option('--url <origin>', 'the server (default: the one at HOST and PORT)')
      .option('--json', 'print JSON, whatever the answer is');
    return command.action(async (...args) => {
      const { operatorClient } = await import('./operator-client.ts');
      const { url, json } = command.opts();
      print(await call(operatorClient(url), ...(args as never)), json);
    });
  };
}

/** Reads an option that is a number of things. */
export function count(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number, 1 or more.');
  return Number(text);
}
