import { readFileSync } from 'node:fs';
import type { ConnectionOptions } from 'node:tls';
import type pg from 'pg';
import { LEFT_TO_THE_DRIVER, splitDatabaseUrl } from '../core/database-url.ts';
import { StartError } from '../core/start-error.ts';

// A database URL as psql reads it, with the three parameters that Prisma's users are used to adding.

const CONNECT_TIMEOUT_S = 5;
const MODE_OF_SSL: Record<string, string> = { true: 'verify-full', 1: 'verify-full', false: 'disable', 0: 'disable' };
const ON_THIS_MACHINE = /^[^/]*\/\/([^/]*@)?(localhost|127\.0\.0\.1|\[::1]|%2f[^/]*|)(:\d+)?(\/|$)/i;

export interface DatabaseUrl {
  /** The ways to connect, in the order to try them. */
  configs: pg.ClientConfig[];
  schema: string | undefined;
  connectionLimit: number | undefined;
  saysPooled: boolean;
}

export function parseDatabaseUrl(url: string): DatabaseUrl {
  const [address, parameters] = splitDatabaseUrl(url);
  const passedOn = new URLSearchParams([...parameters].filter(([name]) => LEFT_TO_THE_DRIVER.includes(name)));
  const schema = parameters.get('schema') || undefined;
  if (schema && Buffer.byteLength(schema) > 63) throw badParameter('schema', 'at most 63 bytes long');
  const config = {
    connectionString: `${address}?${passedOn}`,
    connectionTimeoutMillis: 1000 * (wholeNumber(parameters, 'connect_timeout') || CONNECT_TIMEOUT_S),
    enableChannelBinding: parameters.get('channel_binding') !== 'disable',
    sslnegotiation: (parameters.get('sslnegotiation') ?? undefined) as pg.ClientConfig['sslnegotiation'],
    keepAlive: true,
  };
  const isLocal = ON_THIS_MACHINE.test(address) && /^\/|^$/.test(parameters.get('host') ?? '');
  return {
    configs: tlsChoices(parameters, isLocal).map((ssl) => ({ ...config, ssl })),
    schema,
    connectionLimit: wholeNumber(parameters, 'connection_limit') || undefined,
    saysPooled: parameters.get('pgbouncer') === 'true',
  };
}

function tlsChoices(parameters: URLSearchParams, isLocal: boolean): (ConnectionOptions | false)[] {
  const root = parameters.get('sslrootcert');
  const ssl = parameters.get('ssl');
  // Encrypting a connection that never leaves the machine would only slow it.
  const usual = root ? 'verify-full' : isLocal ? 'allow' : 'prefer';
  const mode = parameters.get('sslmode') || (ssl && (MODE_OF_SSL[ssl] ?? ssl)) || process.env.PGSSLMODE || usual;
  if (mode === 'disable') return [false];

  const ca = root === 'system' ? undefined : fileNamedBy(parameters, 'sslrootcert');
  const verified = { ca, cert: fileNamedBy(parameters, 'sslcert'), key: fileNamedBy(parameters, 'sslkey') };
  const underAnyName = { ...verified, checkServerIdentity: () => undefined };
  const unverified = { ...verified, rejectUnauthorized: false };
  const encrypted = ca ? underAnyName : root ? verified : unverified;
  if (mode === 'verify-ca' && !ca) throw badParameter('sslrootcert', "the CA's file when sslmode is verify-ca");
  const choices = new Map<string, (ConnectionOptions | false)[]>([
    ['allow', [false, encrypted]],
    ['prefer', [encrypted, false]],
    ['require', [encrypted]],
    ['no-verify', [unverified]],
    ['verify-ca', [underAnyName]],
    ['verify-full', [verified]],
  ]).get(mode);
  if (!choices) throw badParameter('sslmode', 'disable, allow, prefer, require, verify-ca or verify-full');
  return choices;
}

function fileNamedBy(parameters: URLSearchParams, name: string): string | undefined {
  const path = parameters.get(name);
  try {
    return path ? readFileSync(path, 'utf8') : undefined;
  } catch (error) {
    throw badParameter(name, `a file that can be read (${(error as NodeJS.ErrnoException).code})`);
  }
}

function wholeNumber(parameters: URLSearchParams, name: string): number {
  const text = parameters.get(name) ?? '';
  if (!/^\d{0,6}$/.test(text)) throw badParameter(name, 'a whole number');
  return Number(text);
}

function badParameter(name: string, expected: string): StartError {
  return new StartError(`In VRAI_DATABASE_URL, ${name} must be ${expected}.`);
}
