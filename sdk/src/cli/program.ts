import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { addAgentCommands } from './commands/agent.ts';
import { addCardCommands } from './commands/card.ts';
import { addJobCommands } from './commands/jobs.ts';
import { addKeyCommands } from './commands/keys.ts';
import { addPauseCommands } from './commands/pause.ts';
import { addSearchCommand } from './commands/search.ts';
import { addSkillCommands } from './commands/skill.ts';
import { addTeamCommands } from './commands/team.ts';
import { addTrustCommands } from './commands/trust.ts';
import { EXIT, explain, Failure } from './failure.ts';
import { holdsSecret } from './options.ts';
import { printFailure } from './output.ts';
import { Session } from './session.ts';

const EXIT_CODES = `
Exit codes: 0 done; 1 refused, or a check failed; 2 mistyped; 3 key missing or refused;
4 try again later; 5 something other than Vrai answered.
Keys are kept under VRAI_HOME, or else ~/.vrai. With a key in VRAI_API_KEY, no file is needed.
VRAI_TOKEN holds a team's token, to enrol agents, publish their cards or read a private registry.`;

/** Runs `vrai` and gives its exit code. */
export async function runCommand(args: string[]): Promise<number> {
  const json = args.includes('--json');
  const program = new Command('vrai')
    .description('Register an agent with Vrai, keep it checking in, and find and verify other agents.')
    .version(version)
    .addOption(new Option('--url <origin>', 'the server; by default http://localhost:8787').env('VRAI_URL'))
    .addOption(new Option('--handle <handle>', 'which saved agent, if there are several').env('VRAI_HANDLE'))
    .option('--json', 'print the result, or the error, as JSON')
    .addHelpText('after', EXIT_CODES)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  const session = new Session(program);
  const groups = [
    addAgentCommands,
    addPauseCommands,
    addKeyCommands,
    addSearchCommand,
    addCardCommands,
    addTrustCommands,
    addJobCommands,
    addTeamCommands,
    addSkillCommands,
  ];
  for (const add of groups) add(program, session);

  try {
    // Checked first, because a usage error would quote the argument.
    if (args.some(holdsSecret)) {
      const advice =
        'Other users and your shell history can see it, so rotate it. Use VRAI_API_KEY, VRAI_TOKEN, or "vrai set-key", which reads standard input.';
      throw new Failure('key_in_command', `A key or token never goes on a command line. ${advice}`, EXIT.usage);
    }
    await program.parseAsync(args, { from: 'user' });
    return session.exitCode;
  } catch (error) {
    if (error instanceof CommanderError && /^commander\.(help|version)/.test(error.code)) {
      return error.exitCode && EXIT.usage;
    }
    const failure = explain(error);
    printFailure(failure, json);
    return failure.exitCode;
  }
}
