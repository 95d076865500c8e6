import { type Command, Option } from 'commander';
import { teamName, wholeNumber } from '../options.ts';
import type { Session } from '../session.ts';

const DEFAULT_FILE = 'agent-card.json';
const SOURCES = 'an A2A card or MCP server.json, - for standard input, or the URL of an A2A agent or MCP server';
const OUT = ['-o, --out <file>', 'write to this file instead of standard output'] as const;
const FORCE = ['--force', 'replace the file if it exists'] as const;
const LIVE = ['--live', 'make the card active and searchable, so that publishing lists it'] as const;
const LONGEST_TIMEOUT_S = 3600;

type Actions = typeof import('../cards/actions.ts');

// The card's validator is large, so only these commands load it.
async function run(action: (actions: Actions) => Promise<void>): Promise<void> {
  const actions = await import('../cards/actions.ts');
  await action(actions).catch(actions.explainConversion);
}

function withSourceOptions(command: Command): Command {
  return command
    .option(...LIVE)
    .option('--id <id>', "an imported card's id; by default it is made from the name")
    .option('--served-at <url>', 'where others reach the agent, if its card or address is relative or local')
    .option(
      '--header <header>',
      '"Name: value" for a protected address, or @file with such lines; never stored',
      (header: string, earlier: string[] = []) => [...earlier, header],
    )
    .option(
      '--timeout <seconds>',
      'how long an address may take',
      (text) => Math.min(wholeNumber(1)(text), LONGEST_TIMEOUT_S),
      20,
    );
}

export function addCardCommands(program: Command, session: Session): void {
  const card = program.command('card').description('write, check and publish the Agent Card');
  card
    .command('init')
    .description('write a card to start from')
    .argument('[file]', 'the file to write, or - for standard output', DEFAULT_FILE)
    .option(...LIVE)
    .option(...FORCE)
    .action((out, options) => run(({ init }) => init(session, out, options)));
  card
    .command('validate')
    .description('check cards, without a server')
    .argument('[files...]', 'JSON files, or - for standard input', [DEFAULT_FILE])
    .action((files) => run(({ validate }) => validate(session, files)));
  withSourceOptions(card.command('publish'))
    .description("make a card the agent's current one, importing it first if need be")
    .argument('[sources...]', `an Agent Card, ${SOURCES}; with --team, any number of Agent Cards`, [DEFAULT_FILE])
    .addOption(
      new Option(
        '--team <name>',
        "publish <handle>.json or <handle>/agent-card.json with the team's token in VRAI_TOKEN",
      )
        .argParser(teamName)
        .conflicts(['id', 'servedAt', 'header']),
    )
    .option('--dry-run', 'only say what publishing would do')
    .action((sources, options) => {
      if (options.team) return run(({ publishForTeam }) => publishForTeam(session, sources, options));
      if (sources.length > 1)
        throw new TypeError("An agent has one card. Add --team to publish those of a team's agents.");
      return run(({ publish }) => publish(session, sources[0], options));
    });
  card
    .command('delete')
    .description('delete the published card, with all its revisions')
    .requiredOption('--yes', 'confirm, since this cannot be undone')
    .action(async () => {
      await (await session.agent()).api.deleteMyCard();
      session.show({ deleted: true }, ['The card and its revisions are deleted.']);
    });
  withSourceOptions(card.command('import'))
    .description('make an Agent Card for an A2A agent or an MCP server')
    .argument('<source>', SOURCES)
    .option(...OUT)
    .option(...FORCE)
    .action((source, options) => run(({ importCard }) => importCard(session, source, options)));
  card
    .command('export')
    .description('turn an Agent Card into an A2A card')
    .argument('[file]', 'a JSON file, or - for standard input', DEFAULT_FILE)
    .addOption(
      new Option('--a2a-version <version>', 'what endpoints that were not imported speak').choices(['0.3', '1.0']),
    )
    .option(...OUT)
    .option(...FORCE)
    .action((file, options) => run(({ exportA2A }) => exportA2A(session, file, options)));
}
