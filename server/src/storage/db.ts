import type { NewId } from '../core/ids.ts';
import type { Prisma, PrismaClient } from '../generated/prisma/sqlite/client.ts';
import type { Bulk } from './bulk.ts';

// Everything is typed against the SQLite client, so an option that only PostgreSQL has does not compile.
export type {
  Activity,
  Agent,
  Card,
  CardRevision,
  Challenge,
  Claim,
  Delivery,
  Event,
  Owner,
  Prisma,
  PrismaClient,
  Proof,
  Recovery,
  Session,
  Window,
} from '../generated/prisma/sqlite/client.ts';

export type Dialect = 'sqlite' | 'postgresql';

/** Typed Prisma calls for most work, and bulk statements for the paths that many requests share. */
export interface Db {
  prisma: Prisma.TransactionClient;
  bulk: Bulk;
}

/** A write transaction. No other runs at the same time, in any instance. */
export interface Tx extends Db {
  /** The one timestamp of everything that it writes. */
  now: number;
  newId: NewId;
}

/** One of the two databases, migrated and open. */
export interface Connection {
  dialect: Dialect;
  reader: PrismaClient;
  writer: PrismaClient;
  /** Runs first in every write transaction. */
  excludeOtherWriters?(transaction: Prisma.TransactionClient): Promise<unknown>;
  /** Runs after a write that an outage ended, and before the next. */
  recoverWriter?(): Promise<void>;
}
