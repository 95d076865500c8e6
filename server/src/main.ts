import { Command } from 'commander';
import { VERSION } from './core/package.ts';
import { StartError } from './core/start-error.ts';

const program = new Command('vrai-server')
  .description('Runs a Vrai registry and looks after it. Settings come from the environment.')
  .version(VERSION);

program
  .command('serve')
  .description('start the server')
  .action(async () => (await import('./cli/serve.ts')).serve());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
