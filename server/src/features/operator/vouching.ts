import type { Vouching } from '@vrai/sdk';
import { requireOwnerId } from '../../access/agents.ts';
import { requireModule } from '../../access/modules.ts';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { inSteps } from '../../core/steps.ts';
import type { Tx } from '../../storage/db.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { recordEvent } from '../audit/events.ts';
import { AGENTS_A_STEP } from '../derived/rebuild.ts';
import { agentsChanged } from '../derived/refresh.ts';

export const vouch: Handler<'vouch'> = (context, { params }) => setVouched(context, params.agent, true);

export const unvouch: Handler<'unvouch'> = (context, { params }) => setVouched(context, params.agent, false);

async function setVouched(context: Context, ref: string, isVouched: boolean): Promise<Vouching> {
  const ownerId = await context.store.write(async (tx) => {
    await requireModule(tx, 'ratings');
    const id = requireOwnerId(await requireAgent(tx, ref));
    const { count } = await tx.prisma.owner.updateMany({ where: { id, isVouched: !isVouched }, data: { isVouched } });
    if (count === 0) return id;
    await recordEvent(tx, { type: isVouched ? 'owner.vouched' : 'owner.unvouched', actor: 'operator', ownerId: id });
    if (isVouched) await noteJobsOf(tx, id);
    return id;
  });
  await rescoreGradedBy(context, ownerId);
  return { owner_id: ownerId, vouched: isVouched };
}

/** Its grades so far may now appear in `/latest`. */
async function noteJobsOf({ prisma }: Tx, ownerId: string): Promise<void> {
  for (const { id } of await prisma.agent.findMany({ where: { ownerId }, select: { id: true } })) {
    await prisma.job.updateMany({
      where: { callerId: id, callerOwnerId: ownerId, calleeOwnerId: { not: ownerId }, isNotable: false },
      data: { isNotable: true },
    });
  }
}

/** If the server stops halfway, the same call again or the daily scoring does the rest. */
function rescoreGradedBy({ store, stopping }: Context, ownerId: string): Promise<number> {
  let after = '';
  return inSteps(stopping, async () => {
    const voices = await store.read.prisma.voice.findMany({
      where: { ownerId, calleeId: { gt: after } },
      select: { calleeId: true },
      orderBy: { calleeId: 'asc' },
      take: AGENTS_A_STEP,
    });
    const ids = voices.map(({ calleeId }) => calleeId);
    if (ids.length === 0) return null;
    after = ids.at(-1) as string;
    await store.write((tx) => agentsChanged(tx, ids));
    return ids.length;
  });
}
