import { Bulk } from './bulk.ts';
import { statement } from './driver.ts';
import type { Column, Dialect, Prisma, Row, Table } from './models.ts';
import { givenRows, quoted } from './selections.ts';
import type { Transaction } from './transaction.ts';

/** Writes over many rows. None is awaited: each runs before the transaction's next statement, and fails with it. */
export class BulkWriter extends Bulk {
  readonly #transaction: Transaction;

  constructor(dialect: Dialect, prisma: Prisma.TransactionClient, transaction: Transaction) {
    super(dialect, prisma, transaction);
    this.#transaction = transaction;
  }

  insert<T extends Table>(table: T, rows: readonly Row<T>[]): void {
    this.#write(table, rows, (columns, given) => `INSERT INTO "${table}" (${quoted(columns)}) ${given}`);
  }

  upsert<T extends Table>(table: T, key: Column<T> | Column<T>[], rows: readonly Row<T>[]): void {
    const keys: string[] = [key].flat();
    this.#write(table, rows, (columns, given) => {
      const changes = assignments(columns, keys, 'excluded');
      // Without a WHERE, SQLite would read ON CONFLICT as the start of a join.
      return `INSERT INTO "${table}" (${quoted(columns)}) ${given} WHERE true ON CONFLICT (${quoted(keys)}) DO UPDATE SET ${changes}`;
    });
  }

  /** Every row must have the same columns. */
  update<T extends Table>(table: T, key: Column<T>, rows: readonly Partial<Row<T>>[]): void {
    this.#write(table, rows, (columns, given) => {
      const changes = assignments(columns, [key], 'given');
      return `UPDATE "${table}" SET ${changes} FROM (${given}) AS given WHERE "${table}"."${key}" = given."${key}"`;
    });
  }

  /** Deletes the rows that equal one of those given, which must all have the same columns. */
  delete<T extends Table>(table: T, rows: readonly Partial<Row<T>>[]): void {
    this.#write(table, rows, (columns, given) => `DELETE FROM "${table}" WHERE (${quoted(columns)}) IN (${given})`);
  }

  /** For a fixed statement that the methods above cannot put. Write each text as `?`. */
  execute(sql: string, texts: string[]): void {
    this.#transaction.defer(statement(this.numbered(sql), texts));
  }

  #write(table: Table, rows: readonly object[], sql: (columns: string[], given: string) => string): void {
    if (!rows[0]) return;
    const columns = Object.keys(rows[0]);
    this.execute(sql(columns, givenRows(this.dialect, table, columns)), [JSON.stringify(rows)]);
  }
}

function assignments(columns: string[], keys: string[], source: string): string {
  return columns
    .filter((name) => !keys.includes(name))
    .map((name) => `"${name}" = ${source}."${name}"`)
    .join(', ');
}
