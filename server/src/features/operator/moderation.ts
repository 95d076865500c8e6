import type { ManagedAgent } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import type { Agent, Db, Tx } from '../../storage/db.ts';
import { findActivity, requireAgent } from '../../storage/lookups.ts';
import { recordEvent } from '../audit/events.ts';
import { relist } from '../standing/listing.ts';
import { refreshStanding } from '../standing/refresh.ts';
import { recentSuspensions } from '../standing/scoring.ts';
import { managedView } from '../standing/views.ts';

export const inspectAgent: Handler<'inspectAgent'> = (context, { params, now }) =>
  inspect(context, context.store.read, params.agent, now);

export const suspendAgent: Handler<'suspendAgent'> = (context, { params, body: { reason } }) =>
  moderate(context, params.agent, async (tx, agent) => {
    // Suspending again only changes the reason.
    const suspensions = agent.suspendedFor
      ? agent.suspensions
      : JSON.stringify([...recentSuspensions(agent, tx.now), tx.now]);
    tx.bulk.update('Agent', 'id', [{ id: agent.id, suspendedFor: reason, suspensions }]);
    await refreshStanding(tx, agent.id);
    await recordEvent(tx, { type: 'agent.suspended', actor: 'operator', agent, reason });
  });

export const reinstateAgent: Handler<'reinstateAgent'> = (context, { params, body: { overturned } }) =>
  moderate(context, params.agent, async (tx, agent) => {
    if (!agent.suspendedFor) return;
    const suspensions = overturned ? JSON.stringify(JSON.parse(agent.suspensions).slice(0, -1)) : agent.suspensions;
    tx.bulk.update('Agent', 'id', [{ id: agent.id, suspendedFor: null, suspensions }]);
    await refreshStanding(tx, agent.id);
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
    tx.bulk.update('Agent', 'id', [{ id: agent.id, textHiddenAt: hidden ? tx.now : null }]);
    await relist(tx, agent.id);
    await recordEvent(tx, { type: hidden ? 'agent.text_hidden' : 'agent.text_shown', actor: 'operator', agent });
  });
}

function moderate(
  context: Context,
  ref: string,
  change: (tx: Tx, agent: Agent) => Promise<void>,
): Promise<ManagedAgent> {
  return context.store.write(async (tx) => {
    await change(tx, await requireAgent(tx, ref));
    return inspect(context, tx, ref, tx.now);
  });
}

async function inspect(context: Context, db: Db, ref: string, now: number): Promise<ManagedAgent> {
  const agent = await requireAgent(db, ref);
  return managedView(context, agent, await findActivity(db, agent.id), now);
}
