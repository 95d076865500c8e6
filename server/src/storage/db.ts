import type { NewId } from '../core/ids.ts';
import type { Bulk } from './bulk.ts';
import type { BulkWriter } from './bulk-writer.ts';
import type { Prisma } from './models.ts';

export type * from './models.ts';

/** Typed Prisma calls for most work, and bulk statements for the paths that many requests share. */
export interface Db {
  prisma: Prisma.TransactionClient;
  bulk: Bulk;
}

/** A write transaction. No other runs at the same time, in any instance. */
export interface Tx extends Db {
  bulk: BulkWriter;
  /** The one timestamp of everything that it writes, taken before any wait for another instance's write. */
  now: number;
  newId: NewId;
  /** The person or token on whose behalf it runs, for its events. */
  actorId?: string;
  /** For a change in memory that must not outlive a rollback. */
  afterCommit(callback: () => void): void;
}
