import { NODATA, NOTFOUND } from 'node:dns';
import { Resolver } from 'node:dns/promises';

const DEFAULT_TIMEOUT_MS = 5000;
/** Each try gets a share of the time, so that a lost packet or a dead server is survived. */
const TRIES = 3;

export type TxtAnswer = { outcome: 'answered'; records: string[] } | { outcome: 'silent' };

export interface DnsClient {
  /** A name that does not exist, or has no TXT record, is answered with no records. */
  txtRecords(name: string): Promise<TxtAnswer>;
}

/** With no `servers`, asks the system's. */
export function createDnsClient(options: { servers: string[]; timeoutMs?: number }): DnsClient {
  const { servers, timeoutMs = DEFAULT_TIMEOUT_MS } = options;

  return {
    async txtRecords(name): Promise<TxtAnswer> {
      // One resolver a question: it remembers no earlier "not there", and cancels nothing else.
      const resolver = new Resolver({ timeout: Math.ceil(timeoutMs / TRIES), tries: TRIES });
      if (servers.length > 0) resolver.setServers(servers);
      const deadline = setTimeout(() => resolver.cancel(), timeoutMs);
      try {
        const records = await resolver.resolveTxt(name);
        return { outcome: 'answered', records: records.map((strings) => strings.join('')) };
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        const absent = code === NOTFOUND || code === NODATA;
        return absent ? { outcome: 'answered', records: [] } : { outcome: 'silent' };
      } finally {
        clearTimeout(deadline);
      }
    },
  };
}
