import { writeAsOwner } from '../../access/credentials.ts';
import { assertNotATeam } from '../../access/teams.ts';
import type { Handler } from '../../call.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Tx } from '../../storage/db.ts';
import { type Actor, forgetEvents, recordEvent } from '../audit/events.ts';

export const deleteOwner: Handler<'deleteOwner'> = async (context, call) => {
  await writeAsOwner(context, call, async (tx, { ownerId }) => {
    await assertNotATeam(tx, ownerId);
    await removeOwner(tx, ownerId, 'owner');
  });
  call.cookies.clear('vrai_session');
};

export const deleteAnyOwner: Handler<'deleteAnyOwner'> = ({ store }, { params: { owner_id: id } }) =>
  store.write(async (tx) => {
    if (!(await tx.prisma.owner.count({ where: { id } }))) throw new Refusal('not_found');
    await assertNotATeam(tx, id);
    await removeOwner(tx, id, 'operator');
  });

export async function removeOwner(tx: Tx, ownerId: string, actor: Actor): Promise<void> {
  // A session over one agent always stops here.
  if (await tx.prisma.agent.count({ where: { ownerId } })) throw new Refusal('owner_has_agents');
  await forgetChallenges(tx, ownerId);
  await tx.prisma.owner.delete({ where: { id: ownerId } });
  await forgetEvents(tx, ownerId);
  await recordEvent(tx, { type: 'owner.deleted', actor, ownerId });
}

/** An unanswered wallet challenge holds an address, and no foreign key takes it along. */
async function forgetChallenges({ prisma }: Tx, ownerId: string): Promise<void> {
  const wallets = await prisma.proof.findMany({ where: { ownerId, type: 'wallet' } });
  const sessions = await prisma.session.findMany({ where: { ownerId } });
  await prisma.challenge.deleteMany({
    where: {
      OR: [
        { address: { in: wallets.map(({ identity }) => identity) } },
        { sessionHash: { in: sessions.map(({ tokenHash }) => tokenHash) } },
      ],
    },
  });
}
