import {
  ACTOR_ROLE_VALUES,
  type AuditEntry,
  EVENT_TYPE_VALUES,
  type EventType,
  type NamedAuditPage,
  type Query,
  type Vrai,
} from '@vrai/sdk';
import { InvalidArgumentError, Option } from 'commander';
import { StartError } from '../core/start-error.ts';
import { agentId } from './operator-agent.ts';
import { type AddCommand, count, WHOLE_PAGES } from './operator-command.ts';

type Filter = Query<'listAllEvents'>;

interface Options extends Pick<Filter, 'source' | 'since' | 'until' | 'cursor'> {
  owner?: string;
  actor?: string;
  type?: EventType;
  limit: number;
  table?: true;
}

export function addEventsCommand(add: AddCommand): void {
  add('events [agent]', 'search the audit log, newest first', events)
    .option('--owner <owner>', "an owner's id, X handle, name or team: their own events and their agents'")
    .option('--actor <who>', `${ACTOR_ROLE_VALUES.join(', ')}, or the id of a person or a token`, actor)
    .option('--type <type>', "one of Vrai's types, such as agent.suspended", type)
    .addOption(new Option('--source <writer>', "only Vrai's events, or only agents' own").choices(['vrai', 'agent']))
    .option('--since <time>', 'from this UTC day or time on, such as 2027-01-09 or 2027-01-09T02:00:00Z', time)
    .option('--until <time>', 'before this day or time', time)
    .option('--limit <count>', 'the most events to show', count, WHOLE_PAGES.limit)
    .option('--cursor <cursor>', 'go on from the next_cursor of an earlier answer')
    .addOption(new Option('--table', 'print one line an event, with names for ids').conflicts('json'));
}

function actor(text: string): string {
  if (ACTOR_ROLE_VALUES.some((role) => role === text) || /^(per|tok)_/.test(text)) return text;
  throw new InvalidArgumentError(`It must be ${ACTOR_ROLE_VALUES.join(', ')}, or an id from \`people\` or \`tokens\`.`);
}

function type(text: string): string {
  if (EVENT_TYPE_VALUES.some((known) => known === text)) return text;
  throw new InvalidArgumentError(`The types are ${EVENT_TYPE_VALUES.toSorted().join(', ')}.`);
}

function time(text: string): string {
  return /^\d{4}-\d\d-\d\d$/.test(text) ? `${text}T00:00:00Z` : text;
}

async function events(vrai: Vrai, agent: string | undefined, options: Options): Promise<unknown> {
  const { owner, actor, type, source, since, until, cursor, limit, table } = options;
  const role = ACTOR_ROLE_VALUES.find((value) => value === actor);
  const page = await readUpTo(vrai, limit, {
    agent_id: agent && (await agentId(vrai, agent)),
    owner_id: owner && (await ownerId(vrai, owner)),
    ...(role ? { actor: role } : { actor_id: actor }),
    ...{ type, source, since, until, cursor },
  });
  if (!table) return page;
  if (page.next_cursor) console.error(`For older events, add --cursor ${page.next_cursor}`);
  const names = new Map<string, string>(page.names.map(({ id, untrusted_name: name }) => [id, name]));
  return page.events.map((entry) => eventRow(entry, (id) => id && (names.get(id) ?? id)));
}

async function ownerId(vrai: Vrai, name: string): Promise<string> {
  if (/^own_[0-9A-Z]{26}$/.test(name)) return name;
  const ids = (await vrai.listOwnersWithoutAgents({ name, all: true })).owners.map(({ owner_id: id }) => id);
  if (ids.length > 1) throw new StartError(`Several owners have that name. Give one of ${ids.join(', ')}.`);
  if (!ids[0]) throw new StartError('No owner has that name. `owners --all` lists them.');
  return ids[0];
}

/** The API's pages can be short, so this joins as many as it takes. */
async function readUpTo(vrai: Vrai, limit: number, filter: Filter): Promise<NamedAuditPage> {
  const found: AuditEntry[] = [];
  const names = new Map<string, NamedAuditPage['names'][number]>();
  let { cursor } = filter;
  do {
    const page = await vrai.listAllEvents({
      ...filter,
      cursor,
      limit: Math.min(WHOLE_PAGES.limit, limit - found.length),
    });
    found.push(...page.events);
    for (const name of page.names) names.set(name.id, name);
    cursor = page.next_cursor ?? undefined;
  } while (cursor && found.length < limit);
  return { events: found, next_cursor: cursor ?? null, names: [...names.values()] };
}

function eventRow(entry: AuditEntry, nameOf: (id?: string) => string | undefined): object {
  const at = entry.recorded_at;
  if (entry.source === 'agent')
    return { at, type: entry.untrusted_event.type, about: nameOf(entry.agent_id), by: 'its own word', reason: '' };
  const { type, subject, data, correlation, reasonCode } = entry.event;
  const about = nameOf(subject.agentId ?? subject.ownerId ?? data.person_id) ?? '';
  const by = correlation.actorId ? `${correlation.actor} (${nameOf(correlation.actorId)})` : correlation.actor;
  return { at, type, about, by, reason: reasonCode ?? '' };
}
