import { toTimestamp } from '@vrai/sdk';
import { mergePeriods, type Period } from '@vrai/sdk/internal';
import { admitAgent, KEY_COLUMNS } from '../../access/credentials.ts';
import type { AgentCall, Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { indexBy } from '../../core/collections.ts';
import { Refusal } from '../../core/refusal.ts';
import { batched, resultOrRefusal } from '../../storage/batch.ts';
import type { Presence } from '../../storage/db.ts';
import { rowsOf } from '../../storage/selections.ts';
import { scheduleOverdueCheck } from '../alerts/watch.ts';
import { leasesChanged } from '../derived/change-feed.ts';
import { endOfLease, type Lease, leasesOf, presentUntil } from '../liveness/leases.ts';
import { EVERY_WINDOW } from '../windows/declared.ts';

const MOST_LEASES = 20;

interface LeaseChange extends Pick<Lease, 'instance' | 'ttlS'> {
  call: AgentCall;
}

export const renewPresence: Handler<'renewPresence'> = async (context, call) => {
  const { instance = '', ttl_s: ttlS } = call.body;
  return { expires_at: toTimestamp(await changeTogether(context, { call, instance, ttlS })) };
};

export const endPresence: Handler<'endPresence'> = async (context, call) => {
  await changeTogether(context, { call, instance: call.query.instance ?? '', ttlS: 0 });
};

/** Renewals that arrive together share one transaction, as check-ins do. Gives the end of each lease. */
const changeTogether = batched(({ store }: Context, changes: LeaseChange[]) =>
  store.writeKeepingCache(async (tx) => {
    const { now } = tx;
    const ids = changes.map(({ call }) => call.viewer.agent.id);
    const [keyRows, presenceRows, declared] = await tx.bulk.selectAll(
      rowsOf('Agent', 'id', ids, KEY_COLUMNS),
      rowsOf('Presence', 'agentId', ids),
      EVERY_WINDOW,
    );
    const keys = indexBy(keyRows, 'id');
    const presences = indexBy(presenceRows, 'agentId');
    const windows = mergePeriods(declared);
    const changed = new Map<string, Presence>();
    const toCheck: string[] = [];

    const results = changes.map(({ call, instance, ttlS }) =>
      resultOrRefusal(() => {
        const { id } = admitAgent(keys.get(call.viewer.agent.id), call, now);
        const before = changed.get(id) ?? presences.get(id);
        const after = withLease(id, before, { instance, ttlS, renewedAt: now }, windows);
        if (!after) return now;
        changed.set(id, after);
        // The overdue job has planned its next check by the end of the leases that it last saw.
        const [was = 0, is = 0] = [before, after].map((each) => presentUntil(each, windows, now));
        if (was <= now || is < was) toCheck.push(id);
        return now + ttlS;
      }),
    );
    tx.bulk.upsert('Presence', 'agentId', [...changed.values()]);
    leasesChanged(tx, [...changed.values()]);
    await scheduleOverdueCheck(tx, toCheck);
    return results;
  }),
);

/** Undefined for the end of a lease that does not hold. */
function withLease(
  agentId: string,
  before: Presence | undefined,
  lease: Lease,
  windows: Period[],
): Presence | undefined {
  const { instance, ttlS, renewedAt: now } = lease;
  const holding = leasesOf(before).filter((each) => now < endOfLease(each, windows));
  const others = holding.filter((each) => each.instance !== instance);
  if (ttlS === 0 && others.length === holding.length) return undefined;
  if (others.length >= MOST_LEASES) throw new Refusal('too_many_leases');
  return {
    agentId,
    leases: JSON.stringify([...others, lease]),
    renewedAt: ttlS === 0 && before ? before.renewedAt : now,
    onlineSince: before && holding.length > 0 ? before.onlineSince : now,
  };
}
