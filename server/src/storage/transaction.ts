import type { SqlQuery, SqlResultSet } from '@prisma/driver-adapter-utils';
import { type StatementBatch, statement, type WriteConnection } from './driver.ts';

/**
 * A write transaction in few round trips: a statement whose result nobody needs travels with the next one that is
 * awaited. After a failure every later statement throws the same error, and so does the commit.
 */
export class Transaction {
  readonly #connection: WriteConnection;
  readonly #deferred: SqlQuery[];
  #lastBatch: Promise<unknown> = Promise.resolve();
  readonly #calls: Promise<unknown>[] = [];
  #ended = false;

  constructor(connection: WriteConnection) {
    this.#connection = connection;
    this.#deferred = [statement(connection.opening)];
  }

  async run<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    try {
      const result = await work();
      await Promise.all(this.#calls);
      await this.#commit();
      return result;
    } catch (error) {
      await this.#rollBack();
      throw error;
    } finally {
      // The typed client is shared, so a call that is still under way would go on in the next transaction.
      await Promise.all(this.#calls);
      await this.#connection.release?.();
    }
  }

  get isOpen(): boolean {
    return !this.#ended;
  }

  /** Starts a call of the typed client at once, since Prisma would wait until somebody asks for its result. */
  call(start: () => PromiseLike<unknown>): Promise<unknown> {
    this.#assertOpen();
    const result = Promise.resolve(start());
    // A caller who does not wait for it learns of a failure from the commit.
    this.#calls.push(result.catch(() => {}));
    return result;
  }

  defer(query: SqlQuery): void {
    this.#assertOpen();
    this.#deferred.push(query);
  }

  queryRaw(query: SqlQuery): Promise<SqlResultSet> {
    return this.#send(query, 'queryRaw') as Promise<SqlResultSet>;
  }

  executeRaw(query: SqlQuery): Promise<number> {
    return this.#send(query, 'executeRaw') as Promise<number>;
  }

  /** For a failure that the database does not know of. */
  markFailed(): void {
    this.#lastBatch = this.#lastBatch.then(() =>
      Promise.reject(new Error('A call in this transaction failed halfway.')),
    );
    this.#lastBatch.catch(() => {});
  }

  #assertOpen(): void {
    if (this.#ended) throw new Error('The transaction has ended.');
  }

  #send(query: SqlQuery, method: StatementBatch['method']): Promise<unknown> {
    this.#assertOpen();
    const batch = { deferred: this.#deferred.splice(0), query, method };
    this.#lastBatch = this.#lastBatch.then(() => this.#connection.send(batch));
    return this.#lastBatch;
  }

  #commit(): Promise<unknown> {
    const committed = this.executeRaw(statement('COMMIT'));
    this.#ended = true;
    return committed;
  }

  async #rollBack(): Promise<void> {
    this.#ended = true;
    await Promise.allSettled([this.#lastBatch]);
    // This fails only if the database has ended the transaction by itself, or is gone.
    await Promise.allSettled([
      this.#connection.send({ deferred: [], query: statement('ROLLBACK'), method: 'executeRaw' }),
    ]);
  }
}
