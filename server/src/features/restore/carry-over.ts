import { StartError } from '../../core/start-error.ts';
import type { Db } from '../../storage/db.ts';
import { readFact } from '../../storage/facts.ts';
import type { Restoration } from '../../storage/restoration.ts';
import type { Store } from '../../storage/store.ts';
import { changedSubjects } from './changed-subjects.ts';
import { Comparison, type Ending, onlyIn } from './comparison.ts';
import { everyKeyOf } from './end-keys.ts';
import { endingsOf } from './endings.ts';
import { eventsSince, everyIdOf, readSnapshot, type Snapshot } from './snapshot.ts';

const ENDINGS_A_TRANSACTION = 100;

/** What to do with the keys of those whom no newer data accounts for. */
export type KeyChoice = 'accept' | 'end';

type NewerSource = Pick<Restoration, 'openNewer' | 'differing'>;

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
export async function carryOver(restored: Store, source: NewerSource, choice?: KeyChoice): Promise<CarriedOver> {
  const origin = await originOf(restored.read);
  if (!origin.fingerprint) throw new StartError("Nothing was restored. The backup holds none of Vrai's data.");
  const newer = await readNewer(source, restored.read, origin).catch((error: Error) =>
    error.message.trim().replace(/^.*\n/s, ''),
  );
  const unreadable = typeof newer === 'string' ? newer : undefined;
  const comparison = typeof newer === 'string' ? undefined : await compare(restored.read, origin, newer);

  const [agents, owners] = comparison
    ? [comparison.unaccounted('agents'), comparison.unaccounted('owners')]
    : [await everyIdOf(restored.read, 'Agent'), await everyIdOf(restored.read, 'Owner')];
  if (!choice && agents.length + owners.length > 0) throw choiceNeeded(unreadable, agents.length, owners.length);

  const endings = comparison ? [...endingsOf(comparison)] : [];
  const counts = new Map<string, number>();
  for (const { kind } of endings) if (kind) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  await applyAll(restored, endings.values());
  if (choice === 'end') await applyAll(restored, everyKeyOf(agents, owners));
  return {
    counts,
    unreadable,
    unaccounted: { agents: agents.length, owners: owners.length },
    laterAgents: comparison ? onlyIn(comparison.newer.agents, comparison.backup.agents).length : 0,
  };
}

interface Origin {
  fingerprint: string | undefined;
  aliveAt: number;
}

async function originOf(db: Db): Promise<Origin> {
  return { fingerprint: await readFact(db, 'secret_fingerprint'), aliveAt: (await readFact(db, 'last_alive_at')) ?? 0 };
}

interface Newer {
  subjects: string[];
  snapshot: Snapshot;
}

async function readNewer(source: NewerSource, backup: Db, origin: Origin): Promise<Newer> {
  const store = await source.openNewer();
  try {
    const { fingerprint, aliveAt } = await originOf(store.read);
    if (fingerprint !== origin.fingerprint) throw new Error('It was not made with the secret of the backup.');
    if (aliveAt < origin.aliveAt) throw new Error('It is older than the backup.');
    const events = await eventsSince(store.read, origin.aliveAt);
    const subjects = await changedSubjects([backup, store.read], source.differing, events.values());
    return { subjects, snapshot: await readSnapshot(store.read, subjects, events) };
  } finally {
    await store.close();
  }
}

async function compare(backup: Db, { aliveAt }: Origin, { subjects, snapshot }: Newer): Promise<Comparison> {
  return new Comparison(await readSnapshot(backup, subjects, await eventsSince(backup, aliveAt)), snapshot);
}

async function applyAll(store: Store, endings: Iterator<Ending>): Promise<void> {
  let next = endings.next();
  while (!next.done) {
    await store.write(async (tx) => {
      for (let count = 0; !next.done && count < ENDINGS_A_TRANSACTION; count++) {
        await next.value.apply(tx);
        next = endings.next();
      }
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
