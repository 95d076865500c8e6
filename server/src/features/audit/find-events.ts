import { setImmediate } from 'node:timers/promises';
import { ACTOR_ROLE_VALUES, fromTimestamp, MINUTE_S } from '@vrai/sdk';
import type { Call } from '../../call.ts';
import { idAt } from '../../core/ids.ts';
import { invalidField } from '../../core/refusal.ts';
import type { Db, Event, Prisma } from '../../storage/db.ts';
import { REPORTED } from './events.ts';

// The narrowest filter picks ranges of an index, and the others sift them a stretch at a time. So a request does a
// bounded amount of work, whichever filters it combines and whichever index the database would have preferred.

const EVENTS_A_STRETCH = 500;
const MOST_STRETCHES = 20;
/** An event's id holds the time at which it was made, which is a little after its transaction began. */
const ID_LAG_S = MINUTE_S;

type Filter = Omit<Call<'listAllEvents'>['query'], 'limit' | 'cursor'>;
type Where = Prisma.EventWhereInput;

/** Newest first, from below the id `before`. With `resumeAfter`, more may follow, however few were found. */
export async function findEvents(
  db: Db,
  filter: Filter,
  before: string,
  limit: number,
): Promise<{ found: Event[]; resumeAfter?: string }> {
  const [since, until] = [timeOf(filter, 'since'), timeOf(filter, 'until')];
  const ranges = await rangesOf(db, filter);
  const sieve = { at: { gte: since, lt: until }, AND: conditionsOf(filter) };
  const gte = since === undefined ? undefined : idAt('evt', since);
  let lt = before || (until === undefined ? undefined : idAt('evt', until + ID_LAG_S));

  const found: Event[] = [];
  for (let stretch = 0; stretch < MOST_STRETCHES; stretch++, await setImmediate()) {
    const ids = await newestIds(db, ranges, { gte, lt });
    const where = { id: { in: ids }, ...sieve };
    found.push(...(await db.prisma.event.findMany({ where, orderBy: { id: 'desc' }, take: limit - found.length })));
    if (found.length === limit) return { found, resumeAfter: found.at(-1)?.id };
    lt = ids[EVENTS_A_STRETCH - 1];
    if (!lt) break;
  }
  return { found, resumeAfter: lt };
}

function timeOf(filter: Filter, name: 'since' | 'until'): number | undefined {
  const text = filter[name];
  if (text === undefined) return undefined;
  const time = fromTimestamp(text);
  // JavaScript cannot read a leap second.
  if (Number.isNaN(time)) throw invalidField(name);
  return Math.max(0, time);
}

async function rangesOf(db: Db, filter: Filter): Promise<Where[]> {
  const { agent_id: agentId, owner_id: ownerId, actor, actor_id: actorId, type, source } = filter;
  if (ownerId) return [{ subjectId: ownerId }, agentId ? { subjectId: agentId } : await agentsOf(db, ownerId)];
  if (agentId) return [{ subjectId: agentId }];
  if (type && actor !== 'operator') return [{ type }];
  if (actor) return [{ actor }];
  if (actorId) return [{ actor: 'owner' }, { actor: 'operator' }];
  if (source) return (source === 'agent' ? [REPORTED] : ACTOR_ROLE_VALUES).map((actor) => ({ actor }));
  return [{}];
}

/** A team has too many agents to name, so Vrai's events about them carry its id. */
async function agentsOf({ prisma }: Db, ownerId: string): Promise<Where> {
  if (await prisma.team.count({ where: { ownerId } })) return { teamId: ownerId };
  const agents = await prisma.agent.findMany({ where: { ownerId }, select: { id: true } });
  return { subjectId: { in: agents.map(({ id }) => id) } };
}

function conditionsOf({ actor, actor_id: actorId, type, source }: Filter): Where[] {
  const byVrai = { actor: { not: REPORTED } };
  return [
    { actor, type },
    source ? (source === 'vrai' ? byVrai : { actor: REPORTED }) : {},
    // An agent's own event can claim any actor.
    actorId ? { ...byVrai, body: { contains: `"actorId":"${actorId}"` } } : {},
  ];
}

async function newestIds({ prisma }: Db, ranges: Where[], id: { gte?: string; lt?: string }): Promise<string[]> {
  const ids: string[] = [];
  for (const range of ranges) {
    const where = { ...range, id };
    const rows = await prisma.event.findMany({
      where,
      select: { id: true },
      orderBy: { id: 'desc' },
      take: EVENTS_A_STRETCH,
    });
    ids.push(...rows.map((row) => row.id));
  }
  return ids.sort().reverse().slice(0, EVENTS_A_STRETCH);
}
