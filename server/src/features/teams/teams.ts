import { type Team as TeamView, toTimestamp, type UntrustedText } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import { invalidField, Refusal } from '../../core/refusal.ts';
import type { Db, Team, Tx } from '../../storage/db.ts';
import { REPORTED, recordEvent } from '../audit/events.ts';
import { ownerChanged } from '../derived/refresh.ts';
import { countByLiveness } from '../fleet/counts.ts';
import { nameKeyOf } from '../owner-identity/names.ts';
import { requireTeam } from '../owner-identity/teams.ts';
import { removeOwner } from '../owners/delete-owner.ts';
import { endRecoveries } from '../recovery/wait.ts';

const DEFAULT_AGENT_LIMIT = 10_000;

export const getTeam: Handler<'getTeam'> = async ({ store: { read } }, { params, now }) =>
  teamView(read, await requireTeam(read, params.team), now);

export const listTeams: Handler<'listTeams'> = async ({ store: { read } }, { query: { limit, cursor }, now }) => {
  const where = { name: { gt: readCursor('teams', cursor) } };
  const rows = await read.prisma.team.findMany({ where, orderBy: { name: 'asc' }, take: limit });
  const teams: TeamView[] = [];
  for (const team of rows) teams.push(await teamView(read, team, now));
  return {
    teams,
    next_cursor: nextCursor(
      'teams',
      rows.map(({ name }) => name),
      limit,
    ),
  };
};

export const createTeam: Handler<'createTeam'> = async ({ store }, { body, now }) => {
  const { name, group, agent_limit: agentLimit = DEFAULT_AGENT_LIMIT } = body;
  const team = await store.write(async (tx) => {
    if (await tx.prisma.team.count({ where: { name } })) throw new Refusal('team_name_taken');
    const ownerId = body.owner_id ?? tx.newId('own');
    const nameKey = nameKeyOf({ team: name });
    if (body.owner_id) await convertOwner(tx, ownerId, nameKey);
    else await tx.prisma.owner.create({ data: { id: ownerId, nameKey, isVouched: true, createdAt: tx.now } });
    const created = await tx.prisma.team.create({ data: { name, ownerId, group, agentLimit, createdAt: tx.now } });
    await ownerChanged(tx, ownerId);
    await recordEvent(tx, { type: 'team.created', actor: 'operator', ownerId, data: { team: name } });
    return created;
  });
  return teamView(store.read, team, now);
};

export const updateTeam: Handler<'updateTeam'> = async ({ store }, { params, body, now }) => {
  const team = await store.write(async (tx) => {
    const { name, ownerId } = await requireTeam(tx, params.team);
    await recordEvent(tx, { type: 'team.updated', actor: 'operator', ownerId, data: { team: name } });
    return tx.prisma.team.update({ where: { name }, data: { group: body.group, agentLimit: body.agent_limit } });
  });
  return teamView(store.read, team, now);
};

export const deleteTeam: Handler<'deleteTeam'> = ({ store }, { params }) =>
  store.write(async (tx) => {
    const { name, ownerId } = await requireTeam(tx, params.team);
    await removeOwner(tx, ownerId, 'operator');
    await recordEvent(tx, { type: 'team.deleted', actor: 'operator', ownerId, data: { team: name } });
  });

/** Under its new key, no claim by a post or by an owner's name finds this owner again. */
async function convertOwner(tx: Tx, ownerId: string, nameKey: string): Promise<void> {
  const { count } = await tx.prisma.owner.updateMany({
    where: { id: ownerId, team: null },
    data: { nameKey, isVouched: true },
  });
  if (count === 0) throw invalidField('owner_id');
  await tx.prisma.session.deleteMany({ where: { ownerId } });
  await tx.prisma.ownerLink.deleteMany({ where: { ownerId } });
  await endRecoveries(tx, { ownerId });
  for (const { id } of await tx.prisma.agent.findMany({ where: { ownerId }, select: { id: true } })) {
    await tx.prisma.event.updateMany({ where: { subjectId: id, actor: { not: REPORTED } }, data: { teamId: ownerId } });
  }
}

async function teamView(db: Db, team: Team, now: number): Promise<TeamView> {
  return {
    name: team.name,
    owner_id: team.ownerId,
    untrusted_group: team.group as UntrustedText | null,
    agent_limit: team.agentLimit,
    created_at: toTimestamp(team.createdAt),
    agents: await countByLiveness(db, team.ownerId, now),
  };
}
