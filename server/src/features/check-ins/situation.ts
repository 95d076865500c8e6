import { BUSY_CHECK_IN_INTERVAL_S, CHECK_IN_INTERVAL_S, type CheckIn, type Module } from '@vrai/sdk';
import { mergePeriods, type Period } from '@vrai/sdk/internal';
import { KEY_COLUMNS } from '../../access/credentials.ts';
import { modulesIn, OPEN_MODULES } from '../../access/modules.ts';
import { indexBy } from '../../core/collections.ts';
import type { Activity, Agent, Recovery, Revocation, Tx } from '../../storage/db.ts';
import { factNamed, factValue } from '../../storage/facts.ts';
import { rowsOf } from '../../storage/selections.ts';
import { ClaimBook } from '../claims/claim-book.ts';
import { type ShownJob, shownSinceCheckIn } from '../ratings/shown.ts';
import { waitingRecoveries } from '../recovery/wait.ts';
import { feedSelections } from '../shield/revocations.ts';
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
  shownJobs: ShownJob[];
  /** The Shield's entries that were last added, and those that were last removed. */
  revocations: Revocation[][];
}

/** What decides whether a check-in counts. While these stand, the rows that authentication has just read will do. */
const READ_AGAIN = [...KEY_COLUMNS, 'lastSuspension', 'ownerId'] as const;

export async function readSituation(tx: Tx, callers: Agent[]): Promise<Situation> {
  const { now } = tx;
  const known = indexBy(callers, 'id');
  const [ids, agents] = [[...known.keys()], [...known.values()]];
  const [latest, activities, claims, windows, [busy], modules, shownJobs, ...revocations] = await tx.bulk.selectAll(
    rowsOf('Agent', 'id', ids, READ_AGAIN),
    rowsOf('Activity', 'agentId', ids),
    ClaimBook.selection(agents),
    EVERY_WINDOW,
    factNamed('busy'),
    OPEN_MODULES,
    // Reading these in vain, while their modules are closed, costs less than a second round trip while they are open.
    shownSinceCheckIn(agents, now),
    ...feedSelections({ since: 0, lastPosition: Number.MAX_SAFE_INTEGER }, now),
  );
  const unchanged =
    latest.length === ids.length &&
    latest.every((row) => READ_AGAIN.every((name) => row[name] === known.get(row.id)?.[name]));
  if (!unchanged) return readSituation(tx, await tx.bulk.select('Agent', 'id', ids));

  const recovering = agents.flatMap(({ recoveryAt, ownerId }) => (recoveryAt && ownerId ? [ownerId] : []));
  return {
    now,
    intervalS: factValue<'busy'>(busy) ? BUSY_CHECK_IN_INTERVAL_S : CHECK_IN_INTERVAL_S,
    modules: modulesIn(modules),
    agents: known,
    activities: indexBy(activities, 'agentId'),
    claims: new ClaimBook(claims),
    recoveries: recovering.length > 0 ? await waitingRecoveries(tx, recovering, now) : [],
    windows: mergePeriods(windows),
    shownJobs,
    revocations,
  };
}
