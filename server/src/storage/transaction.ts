import type { SqlQuery, SqlResultSet } from '@prisma/driver-adapter-utils';
import { statement, type Trip, type WriteLine } from './driver.ts';

/**
 * A write transaction in few round trips: a statement whose result nobody needs travels with the next one that is
 * awaited. After a failure every later statement throws the same error, and so does the commit.
 */
export class Transaction {
  readonly #line: WriteLine;
  readonly #deferred: SqlQuery[];
  #lastTrip: Promise<unknown> = Promise.resolve();
  #ended = false;

  constructor(line: WriteLine) {
    this.#line = line;
    this.#deferred = [statement(line.opening)];
  }

  async run<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    try {
      const result = await work();
      await this.#commit();
      return result;
    } catch (error) {
      await this.#rollBack();
      throw error;
    } finally {
      await this.#line.release?.();
    }
  }

  defer(query: SqlQuery): void {
    this.assertOpen();
    this.#deferred.push(query);
  }

  queryRaw(query: SqlQuery): Promise<SqlResultSet> {
    return this.#send(query, 'queryRaw') as Promise<SqlResultSet>;
  }

  executeRaw(query: SqlQuery): Promise<number> {
    return this.#send(query, 'executeRaw') as Promise<number>;
  }

  /** For a failure that the database does not know of. */
  spoil(): void {
    this.#lastTrip = this.#lastTrip.then(() => Promise.reject(new Error('A call in this transaction failed halfway.')));
    this.#lastTrip.catch(() => {});
  }

  assertOpen(): void {
    if (this.#ended) throw new Error('The transaction has ended.');
  }

  #send(query: SqlQuery, method: Trip['method']): Promise<unknown> {
    this.assertOpen();
    const trip = { deferred: this.#deferred.splice(0), query, method };
    this.#lastTrip = this.#lastTrip.then(() => this.#line.send(trip));
    return this.#lastTrip;
  }

  #commit(): Promise<unknown> {
    const committed = this.executeRaw(statement('COMMIT'));
    this.#ended = true;
    return committed;
  }

  async #rollBack(): Promise<void> {
    this.#ended = true;
    await Promise.allSettled([this.#lastTrip]);
    // This fails only if the database has ended the transaction by itself, or is gone.
    await Promise.allSettled([this.#line.send({ deferred: [], query: statement('ROLLBACK'), method: 'executeRaw' })]);
  }
}
