import * as Prisma from '../generated/prisma/sqlite/internal/prismaNamespace.ts';
import type { Dialect } from './db.ts';

const COLUMNS = {
  Activity: Prisma.ActivityScalarFieldEnum,
  Agent: Prisma.AgentScalarFieldEnum,
  Card: Prisma.CardScalarFieldEnum,
  CardTerm: Prisma.CardTermScalarFieldEnum,
  Claim: Prisma.ClaimScalarFieldEnum,
  Delivery: Prisma.DeliveryScalarFieldEnum,
  Event: Prisma.EventScalarFieldEnum,
  Fact: Prisma.FactScalarFieldEnum,
  HeldHandle: Prisma.HeldHandleScalarFieldEnum,
  Listing: Prisma.ListingScalarFieldEnum,
};

type Table = keyof typeof COLUMNS;
export type Row<T extends Prisma.ModelName> = Prisma.TypeMap['model'][T]['payload']['scalars'];
type Column<T extends Prisma.ModelName> = keyof Row<T> & string;

export interface Selection<Found> {
  table: Table;
  column: string;
  values: readonly string[];
  picked: readonly string[];
  /** Never set; it carries the type of the result. */
  found?: Found;
}

/** The rows whose `column` is one of `values`, in no order. SQLite would give a Boolean column as 0 or 1. */
export function rowsOf<T extends Table, Picked extends Column<T> = Column<T>>(
  table: T,
  column: Column<T>,
  values: readonly string[],
  picked: readonly Picked[] = Object.keys(COLUMNS[table]) as Picked[],
): Selection<Pick<Row<T>, Picked>[]> {
  return { table, column, values, picked };
}

const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ');

/**
 * Statements over many rows. A Prisma call costs far more than the SQL in it, and more again for each value, so rows
 * travel as one JSON text each way. Names come from the model's types; values never enter the SQL.
 */
export class Bulk {
  readonly dialect: Dialect;
  readonly #prisma: Prisma.TransactionClient;

  constructor(prisma: Prisma.TransactionClient, dialect: Dialect) {
    this.#prisma = prisma;
    this.dialect = dialect;
  }

  get #sqlite(): boolean {
    return this.dialect === 'sqlite';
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
    const lists = selections.map(({ table, column, picked }, index) =>
      this.#sqlite
        ? `(SELECT json_group_array(json_object(${picked.map((name) => `'${name}', "${name}"`).join(', ')}))
            FROM "${table}" WHERE "${column}" IN (SELECT value FROM json_each(?))) AS "${index}"`
        : `(SELECT coalesce(json_agg(found), '[]')::text FROM (SELECT ${quoted(picked)} FROM "${table}"
            WHERE "${column}" = ANY (ARRAY(SELECT json_array_elements_text(?::text::json)))) AS found) AS "${index}"`,
    );
    const values = selections.map((selection) => JSON.stringify(selection.values));
    const [found = {}] = await this.query<Record<number, string>>(`SELECT ${lists.join(', ')}`, values);
    return selections.map((_, index) => JSON.parse(found[index] as string)) as Found;
  }

  insert<T extends Table>(table: T, rows: readonly Row<T>[]): Promise<void> {
    return this.#write(table, rows, (columns, given) => `INSERT INTO "${table}" (${quoted(columns)}) ${given}`);
  }

  upsert<T extends Table>(table: T, key: Column<T>, rows: readonly Row<T>[]): Promise<void> {
    return this.#write(table, rows, (columns, given) => {
      const changes = assignments(columns, key, 'excluded');
      // Without a WHERE, SQLite would read ON CONFLICT as the start of a join.
      return `INSERT INTO "${table}" (${quoted(columns)}) ${given} WHERE true ON CONFLICT ("${key}") DO UPDATE SET ${changes}`;
    });
  }

  /** Every row must have the same columns. */
  update<T extends Table>(table: T, key: Column<T>, rows: readonly Partial<Row<T>>[]): Promise<void> {
    return this.#write(table, rows, (columns, given) => {
      const changes = assignments(columns, key, 'given');
      return `UPDATE "${table}" SET ${changes} FROM (${given}) AS given WHERE "${table}"."${key}" = given."${key}"`;
    });
  }

  /** For the rare query that the typed calls cannot put well. Write each value as `?`. */
  query<Result>(sql: string, values: readonly (string | number)[]): Promise<Result[]> {
    let position = 0;
    return this.#prisma.$queryRawUnsafe(this.#sqlite ? sql : sql.replaceAll('?', () => `$${++position}`), ...values);
  }

  async #write(
    table: string,
    rows: readonly object[],
    statement: (columns: string[], given: string) => string,
  ): Promise<void> {
    if (!rows[0]) return;
    const columns = Object.keys(rows[0]);
    const given = this.#sqlite
      ? `SELECT ${columns.map((name) => `value ->> '${name}' AS "${name}"`).join(', ')} FROM jsonb_each(?)`
      : `SELECT ${quoted(columns)} FROM json_populate_recordset(NULL::"${table}", $1::text::json)`;
    await this.#prisma.$executeRawUnsafe(statement(columns, given), JSON.stringify(rows));
  }
}

function assignments(columns: string[], key: string, source: string): string {
  return columns
    .filter((name) => name !== key)
    .map((name) => `"${name}" = ${source}."${name}"`)
    .join(', ');
}

export function indexBy<Item, Key extends keyof Item>(items: readonly Item[], key: Key): Map<Item[Key], Item> {
  return new Map(items.map((item) => [item[key], item]));
}
