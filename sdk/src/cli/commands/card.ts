import type { Command } from 'commander';
import type { Session } from '../session.ts';

const FILE = ['[file]', 'a JSON file, or - for standard input', 'agent-card.json'] as const;
const OUT = ['-o, --out <file>', 'write to this file instead of standard output'] as const;
const FORCE = ['--force', 'replace the file if it exists'] as const;

// The card's validator is large, so only these commands load it.
const actions = (): Promise<typeof import('../cards/actions.ts')> => import('../cards/actions.ts');

export function addCardCommands(program: Command, session: Session): void {
  const card = program.command('card').description('write, check and publish the Agent Card');
  card
    .command('init')
    .description('write a card to start from')
    .argument('[file]', 'the file to write, or - for standard output', FILE[2])
    .option(...FORCE)
    .action(async (out, { force }) => (await actions()).init(session, { out, force }));
  card
    .command('validate')
    .description('check a card, without a server')
    .argument(...FILE)
    .action(async (file) => (await actions()).validate(session, file));
  card
    .command('publish')
    .description("make a card the agent's current one")
    .argument(...FILE)
    .action(async (file) => (await actions()).publish(session, file));
  card
    .command('delete')
    .description('delete the published card, with all its revisions')
    .requiredOption('--yes', 'confirm, since this cannot be undone')
    .action(async () => {
      await (await session.agent()).api.deleteMyCard();
      session.show({ deleted: true }, ['The card and its revisions are deleted.']);
    });
  card
    .command('import')
    .description('turn an A2A card into an Agent Card')
    .argument('<file>', FILE[1])
    .option('--id <id>', "the card's id; by default it is made from the name")
    .option('--served-at <url>', 'where the A2A card is served, to resolve relative addresses')
    .option(...OUT)
    .option(...FORCE)
    .action(async (file, options) => (await actions()).importA2A(session, file, options));
  card
    .command('export')
    .description('turn an Agent Card into an A2A card')
    .argument(...FILE)
    .option(...OUT)
    .option(...FORCE)
    .action(async (file, options) => (await actions()).exportA2A(session, file, options));
}
