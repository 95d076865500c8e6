import type { Context } from '../../context.ts';
import type { Db } from '../../storage/db.ts';

/** An owner's quota of agents. A person who was renamed can hold several owner records. */
export async function slotsOf(
  { settings }: Context,
  db: Db,
  ownerIds: string[],
): Promise<{ used: number; max: number }> {
  const team = await db.prisma.team.findFirst({ where: { ownerId: { in: ownerIds } } });
  return {
    used: await db.prisma.agent.count({ where: { ownerId: { in: ownerIds } } }),
    max: team?.agentLimit ?? settings.VRAI_AGENTS_PER_OWNER,
  };
}
