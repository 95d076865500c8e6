import { AsyncLocalStorage } from 'node:async_hooks';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Clock } from '../core/clock.ts';
import { DATABASE_FILE } from '../core/data-folder.ts';
import { createIdSource, type NewId } from '../core/ids.ts';
import type { Settings } from '../core/settings.ts';
import { MOST_WAITING, shed } from './batch.ts';
import { Bulk } from './bulk.ts';
import { BulkWriter } from './bulk-writer.ts';
import type { Db, Prisma, Tx } from './db.ts';
import type { Database, Driver } from './driver.ts';
import { boundTo, prismaClientOver } from './prisma-client.ts';
import { Transaction } from './transaction.ts';

const STUCK_AFTER_MS = 15_000;

type Work<Result> = (tx: Tx) => Result | Promise<Result>;

/** Work that has to be committed before any other write, whenever it is due. */
export interface Precondition {
  isDue(): boolean;
  run(tx: Tx): Promise<void>;
}

/** The store as features see it. */
export type Storage = Pick<Store, 'read' | 'write' | 'writeKeepingCache' | 'version' | 'isStuck'>;

export class Store {
  precondition: Precondition | undefined;
  /** Sees committed rows only. */
  readonly read: Db;
  /** Goes up with every write that could change a public answer, which ends what was cached before it. */
  version = 0;
  readonly #driver: Driver;
  readonly #clock: Clock;
  readonly #newId: NewId;
  readonly #queue = pLimit(1);
  readonly #writer: Prisma.TransactionClient;
  /** The transaction on whose behalf the running code was called. */
  readonly #enclosing = new AsyncLocalStorage<Transaction>();
  #current: Transaction | undefined;
  #busySince = Infinity;
  #closed: Promise<void> | undefined;

  constructor(driver: Driver, clock: Clock) {
    this.#driver = driver;
    this.#clock = clock;
    this.#newId = createIdSource(clock);
    // Two clients: on a single one, a query would join whichever transaction is open, and be lost with its rollback.
    const reader = prismaClientOver(driver, () => driver.reader);
    this.read = { prisma: reader, bulk: new Bulk(driver.dialect, reader, driver.reader) };
    this.#writer = prismaClientOver(driver, () => this.#current as Transaction);
  }

  /** The only way to change anything. It resolves once the commit is on disk; a throw keeps nothing. */
  async write<Result>(work: Work<Result>): Promise<Result> {
    const result = await this.writeKeepingCache(work);
    this.version++;
    return result;
  }

  /** A write that cached answers may outlive, for the frequent ones that the public cannot see at once. */
  writeKeepingCache<Result>(work: Work<Result>): Promise<Result> {
    if (this.#enclosing.getStore()?.isOpen) {
      throw new Error('A write inside a transaction would wait for it forever. Pass the transaction on instead.');
    }
    if (this.#closed || this.isStuck || this.#queue.pendingCount >= MOST_WAITING) return shed();
    return this.#queue(() => {
      this.#busySince = performance.now();
      return this.#transactInOrder(work).finally(() => {
        this.#busySince = Infinity;
      });
    });
  }

  /** Whether a write has run for so long that the disk or the database must have stopped answering. */
  get isStuck(): boolean {
    return performance.now() - this.#busySince > STUCK_AFTER_MS;
  }

  /** Lets the writes that are waiting finish first. */
  close(): Promise<void> {
    // Until it is disabled, every promise in the process pays for the tracking.
    this.#closed ??= this.#queue(this.#driver.close).finally(() => this.#enclosing.disable());
    return this.#closed;
  }

  async #transactInOrder<Result>(work: Work<Result>): Promise<Result> {
    for (;;) {
      // Read first, so that a jump of the clock up to this very reading is noticed.
      const now = this.#clock.now();
      const { precondition } = this;
      if (!precondition?.isDue()) return this.#transact(work, now);
      await this.#transact((tx) => precondition.run(tx), now);
      this.version++;
    }
  }

  async #transact<Result>(work: Work<Result>, now: number): Promise<Result> {
    const transaction = new Transaction(await this.#driver.acquireWriter());
    this.#current = transaction;
    const prisma = boundTo(transaction, this.#writer);
    const bulk = new BulkWriter(this.#driver.dialect, prisma, transaction);
    const callbacks: (() => void)[] = [];
    const afterCommit = (callback: () => void): void => void callbacks.push(callback);
    const tx = { prisma, bulk, now, newId: this.#newId, afterCommit };
    const result = await transaction.run(() => this.#enclosing.run(transaction, work, tx));
    for (const callback of callbacks) callback();
    return result;
  }
}

export function databaseOf({ VRAI_DATABASE_URL: url, VRAI_DATA_DIR: folder }: Settings): Database {
  return url ? { dialect: 'postgresql', url } : { dialect: 'sqlite', file: join(folder, DATABASE_FILE) };
}

export async function openStore(settings: Settings, clock: Clock): Promise<Store> {
  const database = databaseOf(settings);
  // Only the driver in use is loaded.
  const driver =
    database.dialect === 'postgresql'
      ? await (await import('./postgresql.ts')).connectPostgresql(database.url)
      : await (await import('./sqlite.ts')).connectSqlite(database.file);
  return new Store(driver, clock);
}
