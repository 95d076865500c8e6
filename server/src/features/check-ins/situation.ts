import { BUSY_CHECK_IN_INTERVAL_S, CHECK_IN_INTERVAL_S, type CheckIn, type Module } from '@vrai/sdk';
import { mergePeriods, type Period } from '@vrai/sdk/internal';
import { KEY_COLUMNS } from '../../access/credentials.ts';
import { modulesIn, OPEN_MODULES } from '../../access/modules.ts';
import { indexBy } from '../../core/collections.ts';
import type { Activity, Agent, Recovery, Tx } from '../../storage/db.ts';
import { factNamed, factValue } from '../../storage/facts.ts';
import { rowsOf } from '../../storage/selections.ts';
import { ClaimBook } from '../claims/claim-book.ts';
import { waitingRecoveries } from '../recovery/wait.ts';
import { EVERY_WINDOW } from '../windows/declared.ts';

/** All that a batch of check-ins needs to know, read before any of them is judged. */
export interface Situation {
  now: number;
  intervalS: CheckIn['next_heartbeat_s'];
  modules: Module[];
  agents: Map<string, Agent>;
  activities: Map<string, Activity>;
  claims: ClaimBook;
  recoveries: Recovery[];
  windows: Period[];
}

/** What decides whether a check-in counts. While these stand, the rows that authentication has just read will do. */
const READ_AGAIN = [...KEY_COLUMNS, 'lastSuspension', 'ownerId'] as const;

export async function readSituation(tx: Tx, callers: Agent[]): Promise<Situation> {
  const { now } = tx;
  const known = indexBy(callers, 'id');
  const ids = [...known.keys()];
  const [latest, activities, windows, [busy], modules] = await tx.bulk.selectAll(
    rowsOf('Agent', 'id', ids, READ_AGAIN),
    rowsOf('Activity', 'agentId', ids),
    EVERY_WINDOW,
    factNamed('busy'),
    OPEN_MODULES,
  );
  const unchanged =
    latest.length === ids.length &&
    latest.every((row) => READ_AGAIN.every((name) => row[name] === known.get(row.id)?.[name]));
  const agents = unchanged ? [...known.values()] : await tx.bulk.select('Agent', 'id', ids);
  const recovering = agents.flatMap(({ recoveryAt, ownerId }) => (recoveryAt && ownerId ? [ownerId] : []));
  return {
    now,
    intervalS: factValue<'busy'>(busy) ? BUSY_CHECK_IN_INTERVAL_S : CHECK_IN_INTERVAL_S,
    modules: modulesIn(modules),
    agents: indexBy(agents, 'id'),
    activities: indexBy(activities, 'agentId'),
    claims: await ClaimBook.read(tx, agents),
    recoveries: recovering.length > 0 ? await waitingRecoveries(tx, recovering, now) : [],
    windows: mergePeriods(windows),
  };
}
