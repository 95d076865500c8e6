import { requireAgent } from '../../storage/lookups.ts';
import { agentsChanged } from '../derived/refresh.ts';
import { endKeys } from '../owners/manage-agents.ts';
import { endRecoveries } from '../recovery/wait.ts';
import type { Ending } from './comparison.ts';

/** For agents and owners whose later history is unknown: ends whatever might have been ended in it. */
export function* everyKeyOf(agentIds: string[], ownerIds: string[]): Generator<Ending> {
  for (const id of agentIds) {
    yield {
      async apply(tx) {
        await endKeys(tx, await requireAgent(tx, id), null, { actor: 'operator' });
        await agentsChanged(tx, [id]);
      },
    };
  }
  for (const ownerId of ownerIds) {
    yield {
      async apply(tx) {
        await tx.prisma.session.deleteMany({ where: { ownerId } });
        await tx.prisma.ownerLink.deleteMany({ where: { ownerId } });
        await tx.prisma.teamToken.updateMany({
          where: { team: { ownerId }, revokedAt: null },
          data: { revokedAt: tx.now },
        });
        await endRecoveries(tx, { ownerId });
      },
    };
  }
  yield { apply: ({ prisma }) => prisma.staffSession.deleteMany() };
}
