import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Clock } from '../core/clock.ts';
import { DATABASE_FILE } from '../core/data-folder.ts';
import { createIdSource, type NewId } from '../core/ids.ts';
import type { Settings } from '../core/settings.ts';
import { MOST_WAITING, shed } from './batch.ts';
import { Bulk } from './bulk.ts';
import type { Connection, Db, Tx } from './db.ts';
import { isOutage } from './outage.ts';

const TRANSACTION_LIMITS = { maxWait: 10_000, timeout: 60_000 };

export class Store {
  /** Sees committed rows only. */
  readonly read: Db;
  /** Goes up with every write that could change a public answer, which ends what was cached before it. */
  version = 0;
  readonly #connection: Connection;
  readonly #clock: Clock;
  readonly #newId: NewId;
  readonly #queue = pLimit(1);

  constructor(connection: Connection, clock: Clock) {
    this.#connection = connection;
    this.#clock = clock;
    this.#newId = createIdSource(clock);
    this.read = { prisma: connection.reader, bulk: new Bulk(connection.reader, connection.dialect) };
  }

  /** The only way to change anything. It resolves once the commit is on disk; a throw keeps nothing. */
  async write<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
    const result = await this.writeUnseen(work);
    this.version++;
    return result;
  }

  /** A write that cached answers may outlive, for the frequent ones that the public cannot see at once. */
  async writeUnseen<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
    if (this.#queue.pendingCount >= MOST_WAITING) return shed();
    const { writer, dialect, excludeOtherWriters, recoverWriter } = this.#connection;
    return this.#queue(() =>
      writer
        .$transaction(async (prisma) => {
          await excludeOtherWriters?.(prisma);
          return work({ prisma, bulk: new Bulk(prisma, dialect), now: this.#clock.now(), newId: this.#newId });
        }, TRANSACTION_LIMITS)
        .catch(async (error) => {
          if (isOutage(error)) await recoverWriter?.();
          throw error;
        }),
    );
  }

  close(): Promise<void> {
    return this.#queue(async () => {
      // The writer goes last, because only it can fold SQLite's journal back into the one file.
      await this.#connection.reader.$disconnect();
      await this.#connection.writer.$disconnect();
    });
  }
}

export async function openStore(settings: Settings, clock: Clock): Promise<Store> {
  // Only the driver in use is loaded.
  const connection = settings.VRAI_DATABASE_URL
    ? await (await import('./postgresql.ts')).connectPostgresql(settings.VRAI_DATABASE_URL)
    : await (await import('./sqlite.ts')).connectSqlite(join(settings.VRAI_DATA_DIR, DATABASE_FILE));
  return new Store(connection, clock);
}
