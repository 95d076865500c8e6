import type { Prisma } from '../generated/prisma/sqlite/client.ts';

// Everything is typed against the SQLite client, so an option that only PostgreSQL has does not compile.
export type {
  Activity,
  Agent,
  Card,
  CardRevision,
  Challenge,
  Claim,
  Delivery,
  Destination,
  Event,
  Job,
  Owner,
  Person,
  Presence,
  Prisma,
  PrismaClient,
  Proof,
  Recovery,
  Revocation,
  Session,
  Team,
  TeamToken,
  Window,
} from '../generated/prisma/sqlite/client.ts';

export type Dialect = 'sqlite' | 'postgresql';

export type Table = Prisma.ModelName;
export type Row<T extends Table> = Prisma.TypeMap['model'][T]['payload']['scalars'];
export type Column<T extends Table> = keyof Row<T> & string;
