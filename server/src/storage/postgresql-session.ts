import pg from 'pg';
import { StartError } from '../core/start-error.ts';
import type { Execute } from './migrate.ts';
import { parseDatabaseUrl } from './postgresql-url.ts';

// One lock for every write gives PostgreSQL the same one-at-a-time meaning as SQLite, with no retries. The number
// is "vrai" in ASCII.
export const TAKE_WRITE_LOCK = 'SELECT pg_advisory_xact_lock(1987207529)::text';
const UNTRUSTED_CERTIFICATE = /CERT|UNABLE_TO_(VERIFY|GET_ISSUER)/;
const INSUFFICIENT_PRIVILEGE = '42501';

export type Parameters = Record<string, string | number>;

/** How to reach Vrai's tables, as a first connection found it. */
export interface Place {
  config: pg.ClientConfig;
  schema: string;
  /** A pooler may run each transaction on another connection, so nothing may be left on one. */
  isPooled: boolean;
  connectionLimit: number | undefined;
}

/** A statement that selects Vrai's schema and sets these parameters. */
export function configure({ schema }: Place, scope: 'session' | 'transaction', parameters: Parameters): string {
  // Some hosts round the numbers that they send.
  const all = { search_path: pg.escapeIdentifier(schema), extra_float_digits: 3, ...parameters };
  const calls = Object.entries(all).map(
    ([name, value]) => `set_config('${name}', ${pg.escapeLiteral(String(value))}, ${scope === 'transaction'})`,
  );
  return `SELECT ${calls.join(', ')}`;
}

/** One connection for work other than serving: migrating, copying and checking. */
export class Session {
  readonly place: Place;
  /** Where the role's tables go when the URL names no schema. */
  readonly defaultSchema: string;
  readonly #client: pg.Client;

  private constructor(client: pg.Client, place: Place, defaultSchema: string) {
    this.#client = client;
    this.place = place;
    this.defaultSchema = defaultSchema;
  }

  static async open(url: string): Promise<Session> {
    const { configs, schema, connectionLimit, saysPooled } = parseDatabaseUrl(url);
    const { client, config, found } = await connectFirst(configs);
    // A pooler greets its client with a process id of its own making.
    const isPooled = saysPooled || found.pid !== (client as pg.Client & { processID: number }).processID;
    return new Session(client, { config, schema: schema ?? found.schema, isPooled, connectionLimit }, found.schema);
  }

  static async use<Result>(url: string, work: (session: Session) => Promise<Result>): Promise<Result> {
    const session = await Session.open(url);
    return work(session).finally(() => session.close());
  }

  async query<Row extends pg.QueryResultRow>(sql: string, values?: unknown[]): Promise<Row[]> {
    const { rows } = await this.#client.query<Row>(sql, values).catch((error: Error & { code?: string }) => {
      const advice = error.code === INSUFFICIENT_PRIVILEGE ? ` ${this.rightsAdvice}` : '';
      throw new StartError(`The database at VRAI_DATABASE_URL failed: ${error.message}.${advice}`, { cause: error });
    });
    return rows;
  }

  get rightsAdvice(): string {
    return `Make the role the owner of the schema ${this.place.schema} and its tables, or name one that it owns with ?schema=.`;
  }

  /** Opens a transaction that may take as long as it needs, whatever the host's defaults are. */
  async begin(mode = '', parameters: Parameters = {}): Promise<void> {
    const unlimited = { statement_timeout: 0, idle_in_transaction_session_timeout: 0 };
    await this.query(`BEGIN ${mode}; ${configure(this.place, 'transaction', { ...unlimited, ...parameters })}`);
  }

  /** For the migrator, within a transaction. */
  get execute(): Execute {
    return {
      currentSchema: this.place.schema.replaceAll("'", "''"),
      // The transaction has its search path. Postgrator's own would outlast it, on a pooler's connection.
      execQuery: async (sql) => ({ rows: sql.startsWith('SET search_path') ? [] : await this.query(sql) }),
    };
  }

  async tables(schema: string = this.place.schema): Promise<string[]> {
    const rows = await this.query('SELECT tablename FROM pg_tables WHERE schemaname = $1', [schema]);
    return rows.map(({ tablename }) => tablename);
  }

  /** It asks first, because IF NOT EXISTS needs the right to create one even when the schema is there. */
  async ensureSchema(): Promise<void> {
    const { schema } = this.place;
    const found = await this.query('SELECT FROM pg_namespace WHERE nspname = $1', [schema]);
    if (found.length === 0) await this.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
  }

  /** Undoes a transaction that is still open. */
  close(): Promise<void> {
    return this.#client.end();
  }
}

interface Connected {
  client: pg.Client;
  config: pg.ClientConfig;
  found: { pid: number; schema: string };
}

async function connectFirst(configs: pg.ClientConfig[]): Promise<Connected> {
  const problems = new Set<string>();
  for (const config of configs) {
    let client: pg.Client | undefined;
    try {
      client = new pg.Client(config);
      // The next query reports a connection that the database has ended.
      client.on('error', () => {});
      await client.connect();
      const { rows } = await client.query({
        text: "SELECT pg_backend_pid() AS pid, coalesce(current_schema(), 'public') AS schema",
        query_timeout: config.connectionTimeoutMillis,
      } as pg.QueryConfig);
      return { client, config, found: rows[0] };
    } catch (error) {
      void client?.end();
      const { message, code = '' } = error as NodeJS.ErrnoException;
      const advice = UNTRUSTED_CERTIFICATE.test(code) ? ". Name the host's CA file with ?sslrootcert=" : '';
      if (configs.length === 1 || !message.includes('does not support SSL')) problems.add((message || code) + advice);
      if (message.includes('timeout')) break;
    }
  }
  throw new StartError(`Cannot connect to the database at VRAI_DATABASE_URL: ${[...problems].join('; ')}`);
}
