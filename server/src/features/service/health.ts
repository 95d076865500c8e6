import type { Handler } from '../../call.ts';
import { unavailable } from '../../core/refusal.ts';
import { endsWithin } from '../../core/time-limit.ts';
import { shared } from '../../storage/batch.ts';
import { readFact } from '../../storage/facts.ts';
import { isOutage } from '../../storage/outage.ts';
import type { Storage } from '../../storage/store.ts';
import { countEveryTeam } from '../fleet/counts.ts';

const READY_WITHIN_MS = 2000;

export const getHealth: Handler<'getHealth'> = async () => ({ status: 'ok' });

/** It changes nothing, but waits for its turn like any write, whichever instance holds the lock. */
const tryWriting = shared((store: Storage) => store.writeKeepingCache(() => true));

export const getReadiness: Handler<'getReadiness'> = async ({ store, stopping }) => {
  if (stopping.aborted || store.isStuck) throw unavailable();
  const probes = Promise.all([readFact(store.read, 'last_alive_at'), tryWriting(store)]);
  if (!(await endsWithin(READY_WITHIN_MS, probes))) throw unavailable();
  return { status: 'ok' };
};

export const getMetrics: Handler<'getMetrics'> = async ({ metrics, store }, { now }) =>
  // The other figures matter most while the database is away.
  metrics.text(
    await countEveryTeam(store.read, now).catch((error) => (isOutage(error) ? new Map() : Promise.reject(error))),
  );
