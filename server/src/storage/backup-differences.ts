import Database from 'better-sqlite3';
import type { Column, Table } from './models.ts';
import { quoted } from './selections.ts';

/** Compares two databases by these columns, and gives the first column of each row that only one of them has. */
export type Differing = <T extends Table>(table: T, columns: readonly Column<T>[]) => string[];

export function differingIn(file: string, otherFile: string): Differing {
  return (table, columns) => {
    const database = new Database(file, { readonly: true });
    try {
      database.prepare('ATTACH ? AS other').run(otherFile);
      const rowsOf = (schema: string): string => `SELECT ${quoted(columns)} FROM ${schema}."${table}"`;
      // With an order, SQLite merges the two along an index, and copies neither.
      const onlyIn = (one: string, other: string): string[] =>
        database
          .prepare<[], string>(`${rowsOf(one)} EXCEPT ${rowsOf(other)} ORDER BY 1`)
          .pluck()
          .all();
      return onlyIn('main', 'other').concat(onlyIn('other', 'main'));
    } finally {
      database.close();
    }
  };
}
