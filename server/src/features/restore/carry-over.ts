import { StartError } from '../../core/start-error.ts';
import type { Db } from '../../storage/db.ts';
import { readFact } from '../../storage/facts.ts';
import type { Store } from '../../storage/store.ts';
import { Comparison, type Ending, onlyIn } from './comparison.ts';
import { everyKeyOf } from './end-keys.ts';
import { endingsOf } from './endings.ts';
import { readSnapshot, type Snapshot } from './snapshot.ts';

const ENDINGS_A_TRANSACTION = 100;

/** What to do with the keys of those whom no newer data accounts for. */
export type KeyChoice = 'accept' | 'end';

export interface CarriedOver {
  /** How many endings there were of each kind. */
  counts: Map<string, number>;
  /** Why the newer data could not be used, if it could not. */
  unreadable?: string;
  unaccounted: { agents: number; owners: number };
  /** Agents that registered after the backup, and so are not in the restored data. */
  laterAgents: number;
}

/** Brings into a restored backup whatever has ended since. It changes nothing if a choice is needed and not given. */
export async function carryOver(
  restored: Store,
  openNewer: () => Promise<Store>,
  choice?: KeyChoice,
): Promise<CarriedOver> {
  const origin = await originOf(restored.read);
  if (!origin.fingerprint) throw new StartError("Nothing was restored. The backup holds none of Vrai's data.");
  const backup = await readSnapshot(restored.read, origin.aliveAt);
  const newer = await readNewer(openNewer, origin).catch((error: Error) => error.message.trim().replace(/^.*\n/s, ''));
  const [comparison, unreadable] = typeof newer === 'string' ? [undefined, newer] : [new Comparison(backup, newer)];

  const unaccounted = (rows: Map<string, unknown>): string[] =>
    [...rows.keys()].filter((id) => !comparison?.accountsFor(id));
  const [agents, owners] = [unaccounted(backup.agents), unaccounted(backup.owners)];
  if (!choice && agents.length + owners.length > 0) throw choiceNeeded(unreadable, agents.length, owners.length);

  const endings = comparison ? [...endingsOf(comparison)] : [];
  const counts = new Map<string, number>();
  for (const { kind } of endings) if (kind) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  await applyAll(restored, endings);
  if (choice === 'end') await applyAll(restored, [...everyKeyOf(agents, owners)]);
  return {
    counts,
    unreadable,
    unaccounted: { agents: agents.length, owners: owners.length },
    laterAgents: comparison ? onlyIn(comparison.newer.agents, backup.agents).length : 0,
  };
}

interface Origin {
  fingerprint: string | undefined;
  aliveAt: number;
}

async function originOf(db: Db): Promise<Origin> {
  return { fingerprint: await readFact(db, 'secret_fingerprint'), aliveAt: (await readFact(db, 'last_alive_at')) ?? 0 };
}

async function readNewer(open: () => Promise<Store>, backup: Origin): Promise<Snapshot> {
  const store = await open();
  try {
    const { fingerprint, aliveAt } = await originOf(store.read);
    if (fingerprint !== backup.fingerprint) throw new Error('It was not made with the secret of the backup.');
    if (aliveAt < backup.aliveAt) throw new Error('It is older than the backup.');
    return await readSnapshot(store.read, backup.aliveAt);
  } finally {
    await store.close();
  }
}

async function applyAll(store: Store, endings: Ending[]): Promise<void> {
  for (let start = 0; start < endings.length; start += ENDINGS_A_TRANSACTION) {
    await store.write(async (tx) => {
      for (const { apply } of endings.slice(start, start + ENDINGS_A_TRANSACTION)) await apply(tx);
    });
  }
}

function choiceNeeded(unreadable: string | undefined, agents: number, owners: number): StartError {
  const problem = unreadable
    ? `No newer data can be read: ${unreadable}`
    : `The newer data has no trace of some of the backup's agents (${agents}) and owners (${owners}).`;
  return new StartError(`Nothing was restored. ${problem}
A key that was revoked since the backup would work again, and a suspension would be gone. Run this again with one of:
  --newer PLACE          read the newer data from another data folder or PostgreSQL URL
  --accept-backup-keys   let the backup's keys, sessions and links work
  --end-all-keys         end them; each owner then signs in and replaces their agents' keys`);
}
