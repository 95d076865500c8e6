import { useProxies } from '@vrai/sdk/node';
import { Command } from 'commander';
import { addOperatorCommands } from './cli/operator.ts';
import { addAlertCommands } from './cli/operator-alerts.ts';
import { addPeopleCommands } from './cli/operator-people.ts';
import { addTeamCommands } from './cli/operator-teams.ts';
import { explain } from './cli/print.ts';
import type { RestoreOptions } from './cli/restore.ts';
import { VERSION } from './core/package.ts';

const program = new Command('vrai-server')
  .description('Runs a Vrai registry and looks after it. Settings come from the environment.')
  .version(VERSION)
  // Without --url, an operator's command speaks to this machine.
  .hook('preAction', (_, command) => (command.opts().url ? useProxies() : undefined));

// Each command loads what it needs, so that the short ones do not wait for the server's modules.
program.commandsGroup('Running:');
program
  .command('serve')
  .description('start the server')
  .action(async () => (await import('./cli/serve.ts')).serve());
program
  .command('doctor')
  .description('try the database, the public URL and each outside service, and say what to change')
  .action(async () => (await import('./cli/doctor.ts')).doctor());
program
  .command('backup <folder>')
  .description('copy the data into a new folder, while the server runs')
  .action(async (folder: string) => (await import('./cli/backup.ts')).backUpTo(folder));
program
  .command('restore <folder>')
  .description('load a backup of either database, keeping revoked keys, suspensions and deletions as they are now')
  .option('--newer <place>', 'the data folder or PostgreSQL URL of the newer data, if it is elsewhere')
  .option('--accept-backup-keys', "without newer data, let the backup's keys, sessions and links work")
  .option('--end-all-keys', 'without newer data, end them')
  .option('--keep-in <folder>', 'where to keep the data that is replaced (default: beside the backup)')
  .action(async (folder: string, options: RestoreOptions) =>
    (await import('./cli/restore.ts')).restoreFrom(folder, options),
  );
program
  .command('rebuild')
  .description('derive scores, listings and the search index again, while the server runs')
  .action(async () => (await import('./cli/rebuild.ts')).rebuild());
addOperatorCommands(program);
addTeamCommands(program);
addAlertCommands(program);
addPeopleCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  const explanation = explain(error);
  if (!explanation) throw error;
  console.error(explanation);
  process.exitCode = 1;
}
