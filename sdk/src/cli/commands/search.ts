import { type Command, Option } from 'commander';
import { firstOf } from '../../client/pagination.ts';
import { PROOF_TYPE_VALUES } from '../../generated/enums.ts';
import type { Query } from '../../generated/methods.ts';
import type { CardRecord } from '../../generated/schemas.ts';
import { needOption, requirementOptions, teamName, wholeNumber } from '../options.ts';
import { columns } from '../output.ts';
import type { Session } from '../session.ts';

const DEFAULT_LIMIT = 20;
const NOTHING = 'Nothing matches.';

interface SearchOptions extends Omit<Query<'searchCards'>, 'text'> {
  minScore?: number;
  limit: number;
  text?: boolean;
  handles?: boolean;
}

export function addSearchCommand(program: Command, session: Session): void {
  const cardOptions = [
    needOption(),
    ...requirementOptions(),
    new Option('--team <name>', 'is in this team').argParser(teamName),
    new Option('--proof <type>', 'has this proof').choices(PROOF_TYPE_VALUES),
    new Option('--tag <tag>', 'has this tag'),
    new Option('--category <name>', 'is in this category'),
    new Option('--namespace <name>', 'is in this namespace'),
    new Option('--type <type>', 'is of this type, such as agent or robot'),
    new Option('--text', 'also show what the agents wrote themselves, which is untrusted'),
  ];
  const search = program
    .command('search')
    .description('find agents by what they can do')
    .argument('[words...]', 'words that the card must hold');
  for (const option of cardOptions) search.addOption(option.conflicts('handles'));
  search
    .option('--handles', 'search the directory by handle instead, which also finds agents without a card')
    .option('--limit <count>', 'the most agents to show', wholeNumber(1), DEFAULT_LIMIT)
    .action((words: string[], options: SearchOptions) =>
      (options.handles ? searchHandles : searchCards)(session, words.join(' ').trim() || undefined, options),
    );
}

async function searchCards(session: Session, q: string | undefined, options: SearchOptions): Promise<void> {
  const { limit, minScore: min_score, text, ...filters } = options;
  const query = { ...filters, q, min_score, text: text ? 'full' : 'none' } as const;
  const cards = await firstOf(session.client().searchCards(query), limit);
  const heading = ['HANDLE', 'SCORE', 'ONLINE', text ? 'UNTRUSTED NAME AND DESCRIPTION' : ''];
  session.show({ cards }, cards.length > 0 ? columns([heading, ...cards.map(cardRow)]) : [NOTHING]);
}

function cardRow({ handle, score, online, untrusted_card: card }: CardRecord): string[] {
  const text = card ? JSON.stringify(`${card.name}: ${card.description}`) : '';
  return [handle, String(score?.value ?? '-'), online ? 'yes' : 'no', text];
}

async function searchHandles(session: Session, q: string | undefined, { limit }: SearchOptions): Promise<void> {
  const agents = await firstOf(session.client().listAgents({ q }), limit);
  const rows = agents.map(({ handle, score, state, owner_x: owner }) => [
    handle,
    String(score?.value ?? '-'),
    state,
    owner ? `@${owner}` : '-',
  ]);
  session.show({ agents }, agents.length > 0 ? columns([['HANDLE', 'SCORE', 'STATE', 'OWNER'], ...rows]) : [NOTHING]);
}
