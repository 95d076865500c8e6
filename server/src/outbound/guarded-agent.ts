import type { LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { Agent, buildConnector } from 'undici';

export class ForbiddenAddressError extends Error {}

export interface Guard {
  isForbidden: (ip: string) => boolean;
  lookup: (name: string) => Promise<LookupAddress[]>;
  /** Ends the agent's sockets, those still connecting too. */
  signal: AbortSignal;
}

/**
 * An HTTP agent that never connects to a forbidden address. It checks the very addresses that
 * the socket will use, so a name cannot pass the check and then resolve elsewhere.
 */
export function createGuardedAgent(guard: Guard): Agent {
  const connect = buildConnector({ lookup: guardedLookup(guard), timeout: 0, signal: guard.signal });
  return new Agent({
    connect(target, done): void {
      // A literal address is never looked up.
      if (isIP(target.hostname) && guard.isForbidden(target.hostname)) {
        queueMicrotask(() => done(new ForbiddenAddressError(), null));
      } else {
        connect(target, done);
      }
    },
  });
}

function guardedLookup({ lookup, isForbidden }: Guard): LookupFunction {
  return (hostname, options, done) => {
    lookup(hostname).then(
      (addresses) => {
        const [first] = addresses;
        if (!first) return done(new Error('The name has no address'), []);
        if (addresses.some(({ address }) => isForbidden(address))) return done(new ForbiddenAddressError(), []);
        return options.all ? done(null, addresses) : done(null, first.address, first.family);
      },
      (error) => done(error, []),
    );
  };
}
