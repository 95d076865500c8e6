import { writeAsOwner } from '../../access.ts';
import type { Handler } from '../../call.ts';
import { Refusal } from '../../core/refusal.ts';
import { forgetEvents, recordEvent } from '../audit/events.ts';

export const deleteOwner: Handler<'deleteOwner'> = async (context, call) => {
  await writeAsOwner(context, call, async (tx, { ownerId, agentId }) => {
    if (agentId) throw new Refusal('forbidden');
    if (await tx.prisma.agent.count({ where: { ownerId } })) throw new Refusal('owner_has_agents');
    await tx.prisma.owner.delete({ where: { id: ownerId } });
    await forgetEvents(tx, ownerId);
    await recordEvent(tx, { type: 'owner.deleted', actor: 'owner', ownerId });
  });
  call.cookies.clear('vrai_session');
};
