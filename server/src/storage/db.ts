import type { NewId } from '../core/ids.ts';
import type { Prisma } from '../generated/prisma/sqlite/client.ts';
import type { Bulk } from './bulk.ts';
import type { BulkWriter } from './bulk-writer.ts';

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
  bulk: BulkWriter;
  /** The one timestamp of everything that it writes, taken before any wait for another instance's write. */
  now: number;
  newId: NewId;
}
