import * as Prisma from '../generated/prisma/sqlite/internal/prismaNamespace.ts';
import type { Dialect } from './db.ts';
import { statement } from './driver.ts';
import type { Statements } from './prisma-client.ts';

const COLUMNS = {
  Activity: Prisma.ActivityScalarFieldEnum,
  Agent: Prisma.AgentScalarFieldEnum,
  Card: Prisma.CardScalarFieldEnum,
  CardTerm: Prisma.CardTermScalarFieldEnum,
  Claim: Prisma.ClaimScalarFieldEnum,
  Counter: Prisma.CounterScalarFieldEnum,
  Delivery: Prisma.DeliveryScalarFieldEnum,
  Event: Prisma.EventScalarFieldEnum,
  Fact: Prisma.FactScalarFieldEnum,
  HeldHandle: Prisma.HeldHandleScalarFieldEnum,
  Listing: Prisma.ListingScalarFieldEnum,
  TaskLoss: Prisma.TaskLossScalarFieldEnum,
  Webhook: Prisma.WebhookScalarFieldEnum,
  Window: Prisma.WindowScalarFieldEnum,
};

export type Table = keyof typeof COLUMNS;
export type Row<T extends Prisma.ModelName> = Prisma.TypeMap['model'][T]['payload']['scalars'];
export type Column<T extends Prisma.ModelName> = keyof Row<T> & string;

export interface Selection<Found> {
  table: Table;
  picked: readonly string[];
  where?: { column: string; values: readonly string[] };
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
  return { table, picked, where: { column, values } };
}

export function everyRowOf<T extends Table, Picked extends Column<T>>(
  table: T,
  picked: readonly Picked[],
): Selection<Pick<Row<T>, Picked>[]> {
  return { table, picked };
}

export const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ');

/**
 * Reads over many rows. A call of the Prisma client costs far more than the SQL in it, and more again for each value, so
 * rows travel through its driver adapter as one JSON text. Names come from the model's types; values never enter the SQL.
 */
export class Bulk {
  readonly dialect: Dialect;
  readonly #prisma: Prisma.TransactionClient;
  readonly #statements: Statements;

  constructor(dialect: Dialect, prisma: Prisma.TransactionClient, statements: Statements) {
    this.dialect = dialect;
    this.#prisma = prisma;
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
    const values = selections.flatMap(({ where }) => (where ? [JSON.stringify(where.values)] : []));
    const { rows } = await this.#statements.queryRaw(statement(this.#numbered(`SELECT ${lists.join(', ')}`), values));
    return (rows[0] as string[]).map((list) => JSON.parse(list)) as Found;
  }

  /** For the rare query that the typed calls cannot put well. Write each value as `?`. */
  query<Result>(sql: string, values: readonly (string | number)[]): Promise<Result[]> {
    return this.#prisma.$queryRawUnsafe(this.#numbered(sql), ...values);
  }

  #numbered(sql: string): string {
    let position = 0;
    return this.dialect === 'sqlite' ? sql : sql.replaceAll('?', () => `$${++position}`);
  }
}

function sqliteList({ table, picked, where }: Selection<unknown>): string {
  const filter = where ? `WHERE "${where.column}" IN (SELECT value FROM json_each(?))` : '';
  const fields = picked.map((name) => `'${name}', "${name}"`).join(', ');
  return `(SELECT json_group_array(json_object(${fields})) FROM "${table}" ${filter})`;
}

function postgresqlList({ table, picked, where }: Selection<unknown>): string {
  const filter = where ? `WHERE "${where.column}" = ANY (ARRAY(SELECT json_array_elements_text(?::text::json)))` : '';
  return `(SELECT coalesce(json_agg(found), '[]')::text FROM (SELECT ${quoted(picked)} FROM "${table}" ${filter}) AS found)`;
}

export function indexBy<Item, Key extends keyof Item>(items: readonly Item[], key: Key): Map<Item[Key], Item> {
  return new Map(items.map((item) => [item[key], item]));
}
