import { COLUMNS } from '../generated/prisma/columns.ts';
import { type Statements, statement } from './driver.ts';
import type { Column, Dialect, Prisma, Row, Table } from './models.ts';
import { quoted, rowsOf, type Selection } from './selections.ts';

/**
 * Reads over many rows. A call of the Prisma client costs far more than the SQL in it, and more again for each value, so
 * rows travel through its driver adapter as one JSON text. Names come from the model's types; values never enter the SQL.
 */
export class BulkReader {
  readonly dialect: Dialect;
  readonly #statements: Statements;

  constructor(dialect: Dialect, statements: Statements) {
    this.dialect = dialect;
    this.#statements = statements;
  }

  async select<T extends Table, Picked extends Column<T> = Column<T>>(
    table: T,
    column: Column<T>,
    values: readonly string[],
    picked?: readonly Picked[],
  ): Promise<Pick<Row<T>, Picked>[]> {
    return values.length === 0 ? [] : (await this.selectAll(rowsOf(table, column, values, picked)))[0];
  }

  /** Several selections in one statement. */
  async selectAll<Found extends unknown[]>(
    ...selections: { [Index in keyof Found]: Selection<Found[Index]> }
  ): Promise<Found> {
    const lists = selections.map(this.dialect === 'sqlite' ? sqliteList : postgresqlList);
    const values = selections.flatMap((selection) => selection.values ?? []);
    const { rows } = await this.#statements.queryRaw(statement(this.numbered(`SELECT ${lists.join(', ')}`), values));
    return (rows[0] as string[]).map((list) => JSON.parse(list)) as Found;
  }

  protected numbered(sql: string): string {
    let position = 0;
    return this.dialect === 'sqlite' ? sql : sql.replaceAll('?', () => `$${++position}`);
  }
}

export class Bulk extends BulkReader {
  readonly #prisma: Prisma.TransactionClient;

  constructor(dialect: Dialect, prisma: Prisma.TransactionClient, statements: Statements) {
    super(dialect, statements);
    this.#prisma = prisma;
  }

  /** For the rare query that the typed calls cannot put well. Write each value as `?`. */
  query<Result>(sql: string, values: readonly (string | number)[]): Promise<Result[]> {
    return this.#prisma.$queryRawUnsafe(this.numbered(sql), ...values);
  }
}

function sqliteList({ table, picked, clause }: Selection<unknown>): string {
  const types: Record<string, string> = COLUMNS[table];
  // SQLite stores a Boolean as 0 or 1.
  const value = (name: string): string =>
    types[name] === 'Boolean' ? `json(CASE "${name}" WHEN 1 THEN 'true' WHEN 0 THEN 'false' END)` : `"${name}"`;
  const fields = picked.map((name) => `'${name}', ${value(name)}`).join(', ');
  return `(SELECT json_group_array(json_object(${fields})) FROM (SELECT ${quoted(picked)} FROM "${table}" ${clause('sqlite')}))`;
}

function postgresqlList({ table, picked, clause }: Selection<unknown>): string {
  return `(SELECT coalesce(json_agg(found), '[]')::text FROM (SELECT ${quoted(picked)} FROM "${table}" ${clause('postgresql')}) AS found)`;
}
