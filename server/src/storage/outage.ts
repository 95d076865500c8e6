const SQLITE_TROUBLE = /SQLITE_(FULL|IOERR|BUSY|LOCKED|CANTOPEN|READONLY|NOMEM)/;
/** Classes of SQLSTATE: connection, sign-in, no database, rolled back, out of resources, shut down, and system error. */
const POSTGRES_TROUBLE = /^(08|25P03|25006|28|3D000|40|53|55000|55P03|57|58)/;
/** Prisma's codes for a connection that failed, a deadlock and too many connections. */
const PRISMA_TROUBLE = /^(P10\d\d|P2034|P2037)$/;
const NETWORK_TROUBLE =
  /ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|TlsConnectionError|DatabaseNotReachable|Connection(Closed| terminated)|SocketTimeout|timeout exceeded|read timeout|not queryable/;

interface DriverError {
  code?: unknown;
  originalCode?: unknown;
  kind?: unknown;
  message?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

/** Whether the database is away, full or stuck, as opposed to a fault in Vrai. Drivers wrap the cause in layers. */
export function isOutage(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { code, originalCode, kind, message, cause, meta } = error as DriverError;
  const known = (pattern: RegExp, ...values: unknown[]): boolean => values.some((value) => pattern.test(String(value)));
  return (
    known(SQLITE_TROUBLE, code, originalCode) ||
    known(POSTGRES_TROUBLE, code, originalCode) ||
    known(PRISMA_TROUBLE, code) ||
    known(NETWORK_TROUBLE, code, kind, message) ||
    isOutage(cause) ||
    isOutage(meta?.driverAdapterError)
  );
}
