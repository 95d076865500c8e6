import type { Job, Row, Tx } from '../../storage/db.ts';
import { rowsLike } from '../../storage/selections.ts';
import { Counts } from './counts.ts';

type VoiceKey = Pick<Row<'Voice'>, 'calleeId' | 'claimedAt' | 'ownerId'>;
type ExperienceKey = Pick<Row<'Experience'>, 'callerId' | 'ownerId' | 'calleeId'>;

export const VOICE_KEY: (keyof VoiceKey)[] = ['calleeId', 'claimedAt', 'ownerId'];
export const EXPERIENCE_KEY: (keyof ExperienceKey)[] = ['callerId', 'ownerId', 'calleeId'];

function voiceKeyOf({ calleeId, calleeClaimedAt, callerOwnerId }: Job): VoiceKey {
  return { calleeId, claimedAt: calleeClaimedAt, ownerId: callerOwnerId };
}

function experienceKeyOf({ callerId, callerOwnerId, calleeId }: Job): ExperienceKey {
  return { callerId, ownerId: callerOwnerId, calleeId };
}

/** The rows of one table that a batch has read, and those that it has changed. */
class Sheet<Key extends object> {
  readonly #columns: (keyof Key)[];
  readonly #stored: Map<string, string>;
  readonly #opened = new Map<string, { key: Key; counts: Counts }>();

  constructor(columns: (keyof Key)[], rows: (Key & { counts: string })[]) {
    this.#columns = columns;
    this.#stored = new Map(rows.map((row) => [this.#nameOf(row), row.counts]));
  }

  open(key: Key): Counts {
    const name = this.#nameOf(key);
    const entry = this.#opened.get(name) ?? { key, counts: new Counts(this.#stored.get(name)) };
    this.#opened.set(name, entry);
    return entry.counts;
  }

  changedRows(now: number): (Key & { counts: string; lastDay: number })[] {
    return [...this.#opened.values()].map(({ key, counts }) => ({ ...key, ...counts.toRow(now) }));
  }

  #nameOf(key: Key): string {
    return this.#columns.map((column) => key[column]).join();
  }
}

/** The daily counts that a batch of answers can touch. */
export class CountBook {
  readonly #voices: Sheet<VoiceKey>;
  readonly #experiences: Sheet<ExperienceKey>;

  private constructor(voices: Row<'Voice'>[], experiences: Row<'Experience'>[]) {
    this.#voices = new Sheet<VoiceKey>(VOICE_KEY, voices);
    this.#experiences = new Sheet<ExperienceKey>(EXPERIENCE_KEY, experiences);
  }

  static async read(tx: Tx, jobs: Job[]): Promise<CountBook> {
    if (jobs.length === 0) return new CountBook([], []);
    const voices = rowsLike('Voice', jobs.map(voiceKeyOf));
    return new CountBook(...(await tx.bulk.selectAll(voices, rowsLike('Experience', jobs.map(experienceKeyOf)))));
  }

  /** Undefined for a job between the agents of one owner, which counts for nothing in public. */
  voiceOf(job: Job): Counts | undefined {
    return job.callerOwnerId === job.calleeOwnerId ? undefined : this.#voices.open(voiceKeyOf(job));
  }

  experienceOf(job: Job): Counts {
    return this.#experiences.open(experienceKeyOf(job));
  }

  save({ bulk, now }: Tx): void {
    bulk.upsert('Voice', VOICE_KEY, this.#voices.changedRows(now));
    bulk.upsert('Experience', EXPERIENCE_KEY, this.#experiences.changedRows(now));
  }
}
