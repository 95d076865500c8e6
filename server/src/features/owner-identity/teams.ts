import { Refusal, refuse } from '../../core/refusal.ts';
import type { Db, Team } from '../../storage/db.ts';

export async function requireTeam(db: Db, name: string): Promise<Team> {
  return (await db.prisma.team.findUnique({ where: { name } })) ?? refuse('not_found');
}

/** The team, provided that it can take another agent. */
export async function teamWithRoom(db: Db, name: string): Promise<Team> {
  const team = await requireTeam(db, name);
  const agents = await db.prisma.agent.count({ where: { ownerId: team.ownerId } });
  if (agents >= team.agentLimit) throw new Refusal('owner_limit_reached');
  return team;
}
