import type { ManagedAgent } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import type { Agent, Db, Tx } from '../../storage/db.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { recordAndAlert } from '../alerts/record-and-alert.ts';
import { scheduleOverdueCheck } from '../alerts/watch.ts';
import { recordEvent } from '../audit/events.ts';
import { agentsChanged } from '../derived/refresh.ts';
import { readLiveness } from '../liveness/read.ts';
import { givenName } from '../owner-identity/names.ts';
import { managedView } from '../views/agent.ts';
import { reinstate, suspend } from './suspensions.ts';

export const inspectAgent: Handler<'inspectAgent'> = (context, { params, now }) =>
  inspect(context, context.store.read, params.agent, now);

export const suspendAgent: Handler<'suspendAgent'> = (context, { params, body: { reason } }) =>
  moderate(context, params.agent, async (tx, agent) => {
    await suspend(tx, agent, reason);
    await recordAndAlert(tx, { type: 'agent.suspended', actor: 'operator', agent, reason });
  });

export const reinstateAgent: Handler<'reinstateAgent'> = (context, { params, body: { overturned } }) =>
  moderate(context, params.agent, async (tx, agent) => {
    if (!(await reinstate(tx, agent, Boolean(overturned)))) return;
    await scheduleOverdueCheck(tx, [agent.id]);
    await recordEvent(tx, {
      type: 'agent.reinstated',
      actor: 'operator',
      agent,
      reason: overturned ? 'overturned' : undefined,
    });
  });

export const hideText: Handler<'hideText'> = (context, { params }) => setTextHidden(context, params.agent, true);

export const showText: Handler<'showText'> = (context, { params }) => setTextHidden(context, params.agent, false);

function setTextHidden(context: Context, ref: string, hidden: boolean): Promise<ManagedAgent> {
  return moderate(context, ref, async (tx, agent) => {
    await tx.prisma.agent.update({ where: { id: agent.id }, data: { textHiddenAt: hidden ? tx.now : null } });
    await recordEvent(tx, { type: hidden ? 'agent.text_hidden' : 'agent.text_shown', actor: 'operator', agent });
  });
}

export function moderate(
  context: Context,
  ref: string,
  change: (tx: Tx, agent: Agent) => Promise<void>,
): Promise<ManagedAgent> {
  return context.store.write(async (tx) => {
    const agent = await requireAgent(tx, ref);
    await change(tx, agent);
    await agentsChanged(tx, [agent.id]);
    return inspect(context, tx, ref, tx.now);
  });
}

async function inspect(context: Context, db: Db, ref: string, now: number): Promise<ManagedAgent> {
  const agent = await requireAgent(db, ref);
  const owner = await db.prisma.owner.findUnique({ where: { id: agent.ownerId ?? '' } });
  const liveness = await readLiveness(db, agent, now);
  return managedView(context, agent, liveness, {
    name: owner && givenName(owner),
    isVouched: owner?.isVouched ?? false,
  });
}
