import type { Handler } from '../../call.ts';
import { unavailable } from '../../core/refusal.ts';
import { readFact } from '../../storage/facts.ts';

export const getHealth: Handler<'getHealth'> = async () => ({ status: 'ok' });

export const getReadiness: Handler<'getReadiness'> = async ({ store, stopping }) => {
  if (stopping.aborted || store.isStuck) throw unavailable();
  await readFact(store.read, 'last_alive_at');
  return { status: 'ok' };
};

export const getMetrics: Handler<'getMetrics'> = ({ metrics }) => metrics.text();
