import type { Context } from '../../context.ts';
import type { Db } from '../../storage/db.ts';

/** One person's quota of agents. A person who was renamed can hold several owner records. */
export async function slotsOf(
  { settings }: Context,
  db: Db,
  ownerIds: string[],
): Promise<{ used: number; max: number }> {
  return {
    used: await db.prisma.agent.count({ where: { ownerId: { in: ownerIds } } }),
    max: settings.VRAI_AGENTS_PER_OWNER,
  };
}
