import { once } from 'node:events';
import type { Context } from '../../context.ts';
import { deliverDigest } from './deliver-digest.ts';
import { deliverSigned } from './deliver-signed.ts';
import { isForPeople } from './schedule.ts';
import type { Turn, Write } from './turn.ts';

/** More than the sender has connections, so that it is the sender that makes room when receivers hang. */
const DESTINATIONS_AT_ONCE = 1000;

/**
 * Gives a turn to each destination with an alert that is due by now, longest waiting first. It calls `allowNextRun` once they
 * have all begun, so that newer alerts need not wait for a receiver that hangs.
 */
export async function deliverAlerts(context: Context, allowNextRun?: () => void): Promise<number> {
  const { store, clock, stopping } = context;
  const { turns, inOrder, events } = context.jobState.alerts;
  const write: Write = (work) => inOrder(() => store.writeKeepingCache(work));
  const dueBy = clock.now();
  const failures: unknown[] = [];
  let attempted = 0;

  function startTurn(destinationId: string): void {
    const turn = takeTurn(context, { write, destinationId, dueBy })
      .then((count) => (attempted += count))
      .catch((error) => failures.push(error))
      .finally(() => {
        turns.delete(destinationId);
        events.emit('ended');
      });
    turns.set(destinationId, turn);
  }

  try {
    const destinations = await store.read.prisma.delivery.groupBy({
      by: 'destinationId',
      where: { dueAt: { lte: dueBy }, destination: { heldUntil: { lte: dueBy } } },
      orderBy: { _min: { dueAt: 'asc' } },
    });
    for (const { destinationId } of destinations) {
      while (turns.size >= DESTINATIONS_AT_ONCE) await once(events, 'ended');
      if (stopping.aborted || failures.length > 0) break;
      if (!turns.has(destinationId)) startTurn(destinationId);
    }
  } finally {
    allowNextRun?.();
    await Promise.all(turns.values());
  }
  if (failures.length > 0) throw failures[0];
  return attempted;
}

async function takeTurn(context: Context, turn: Turn): Promise<number> {
  const destination = await context.store.read.prisma.destination.findUnique({ where: { id: turn.destinationId } });
  if (!destination) return 0;
  return (isForPeople(destination) ? deliverDigest : deliverSigned)(context, turn);
}
