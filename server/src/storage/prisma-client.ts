import type { SqlQuery } from '@prisma/driver-adapter-utils';
import type { Driver, Statements } from './driver.ts';
import type { PrismaClient } from './models.ts';

const nothing = async (): Promise<void> => {};

/** A typed client whose statements go to `target`. The store, not the client, owns connections and transactions. */
export function prismaClientOver(
  { PrismaClient, reader }: Driver,
  target: () => Statements & { spoil?(): void },
): PrismaClient {
  const queryable = {
    provider: reader.provider,
    adapterName: reader.adapterName,
    queryRaw: (query: SqlQuery) => target().queryRaw(query),
    executeRaw: (query: SqlQuery) => target().executeRaw(query),
  };
  // Prisma puts a call of several statements into a transaction. Here that is the one which is open already.
  const joined = {
    ...queryable,
    options: { usePhantomQuery: true },
    commit: nothing,
    rollback: async () => target().spoil?.(),
  };
  const adapter = {
    ...queryable,
    getConnectionInfo: reader.getConnectionInfo?.bind(reader),
    startTransaction: async () => joined,
    executeScript: () => Promise.reject(new Error('Only migrations run scripts.')),
    dispose: nothing,
  };
  return new PrismaClient({ adapter: { ...queryable, connect: async () => adapter } });
}
