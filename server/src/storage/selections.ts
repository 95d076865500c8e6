import { COLUMNS } from '../generated/prisma/columns.ts';
import type { Column, Dialect, Row, Table } from './models.ts';

// What a bulk read asks for. Several selections can travel in one statement.

export interface Selection<Found> {
  table: Table;
  picked: readonly string[];
  /** What follows FROM and the table, with a `?` for each value. */
  clause(dialect: Dialect): string;
  values?: string[];
  /** Never set; it carries the type of the result. */
  found?: Found;
}

type Rows<T extends Table, Picked extends Column<T>> = Selection<Pick<Row<T>, Picked>[]>;

export const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ');

/** Stands for a number, which travels as text like every value. */
export const NUMBER = 'CAST(CAST(? AS TEXT) AS DOUBLE PRECISION)';

const everyColumn = <Picked>(table: Table): Picked[] => Object.keys(COLUMNS[table]) as Picked[];

/** The rows whose `column` is one of `values`, in no order. */
export function rowsOf<T extends Table, Picked extends Column<T> = Column<T>>(
  table: T,
  column: Column<T>,
  values: readonly string[],
  picked: readonly Picked[] = everyColumn(table),
): Rows<T, Picked> {
  const clause = (dialect: Dialect): string =>
    dialect === 'sqlite'
      ? `WHERE "${column}" IN (SELECT value FROM json_each(?))`
      : `WHERE "${column}" = ANY (ARRAY(SELECT json_array_elements_text(?::text::json)))`;
  return { table, picked, clause, values: [JSON.stringify(values)] };
}

/** The rows with these values of a primary key that has several columns. There must be at least one. */
export function rowsLike<T extends Table, Picked extends Column<T> = Column<T>>(
  table: T,
  keys: readonly Partial<Row<T>>[],
  picked: readonly Picked[] = everyColumn(table),
): Rows<T, Picked> {
  const columns = Object.keys(keys[0] as object);
  const isGiven = columns.map((name) => `"${name}" = given."${name}"`).join(' AND ');
  // One lookup for each key. Given a join, PostgreSQL would read the whole table while it takes that for small.
  const clause = (dialect: Dialect): string =>
    dialect === 'sqlite'
      ? `WHERE (${quoted(columns)}) IN (${givenRows(dialect, table, columns)})`
      : `WHERE ctid = ANY (ARRAY(SELECT (SELECT ctid FROM "${table}" WHERE ${isGiven}) FROM (${givenRows(dialect, table, columns)}) AS given))`;
  return { table, picked, clause, values: [JSON.stringify(keys)] };
}

/** For what the others cannot put: a fixed clause, with a `?` or a `NUMBER` for each value. */
export function rowsWhere<T extends Table, Picked extends Column<T> = Column<T>>(
  table: T,
  clause: (dialect: Dialect) => string,
  values: readonly (string | number)[],
  picked: readonly Picked[] = everyColumn(table),
): Rows<T, Picked> {
  return { table, picked, clause: (dialect) => `WHERE ${clause(dialect)}`, values: values.map(String) };
}

/** A page in the order of `column`. */
export function rowsAfter<T extends Table, Picked extends Column<T> = Column<T>>(
  table: T,
  column: Column<T>,
  after: string | number,
  limit: number,
  picked: readonly Picked[] = everyColumn(table),
): Rows<T, Picked> {
  const bound = typeof after === 'number' ? NUMBER : '?';
  const clause = (): string => `WHERE "${column}" > ${bound} ORDER BY "${column}" LIMIT ${limit}`;
  return { table, picked, clause, values: [String(after)] };
}

/** The same page, of the rows whose `column` has this value. */
export function among<Found>(page: Selection<Found>, column: string, value: string): Selection<Found> {
  const clause = (dialect: Dialect): string => page.clause(dialect).replace('WHERE', `WHERE "${column}" = ? AND`);
  return { ...page, clause, values: [value, ...(page.values ?? [])] };
}

export function lastRowOf<T extends Table, Picked extends Column<T>>(table: T, column: Picked): Rows<T, Picked> {
  return { table, picked: [column], clause: () => `ORDER BY "${column}" DESC LIMIT 1` };
}

export function everyRowOf<T extends Table, Picked extends Column<T>>(
  table: T,
  picked: readonly Picked[],
): Rows<T, Picked> {
  return { table, picked, clause: () => '' };
}

/** A query that gives the rows of the JSON list in its one value. */
export function givenRows(dialect: Dialect, table: Table, columns: string[]): string {
  return dialect === 'sqlite'
    ? `SELECT ${columns.map((name) => `value ->> '${name}' AS "${name}"`).join(', ')} FROM jsonb_each(?)`
    : `SELECT ${quoted(columns)} FROM json_populate_recordset(NULL::"${table}", ?::text::json)`;
}
