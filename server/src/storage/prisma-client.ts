import type { SqlQuery } from '@prisma/driver-adapter-utils';
import type { Driver, Statements } from './driver.ts';
import type { PrismaClient } from './models.ts';
import type { Transaction } from './transaction.ts';

const nothing = async (): Promise<void> => {};

/** A typed client whose statements go to `target`. The store, not the client, owns connections and transactions. */
export function prismaClientOver(
  { PrismaClient, reader }: Driver,
  target: () => Statements & { markFailed?(): void },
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
    rollback: async () => target().markFailed?.(),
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

/** The client, or one of its models, as one transaction may use it. Kept past the end of that, it only throws. */
export function boundTo<Target extends object>(transaction: Transaction, target: Target): Target {
  return new Proxy(target, {
    get(_, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member === 'function')
        return (...args: unknown[]) => transaction.call(() => member.apply(target, args));
      return typeof member === 'object' && member !== null ? boundTo(transaction, member) : member;
    },
  });
}
