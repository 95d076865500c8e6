import type { LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { Agent, buildConnector } from 'undici';
import { openTunnel } from './tunnel.ts';

export class ForbiddenAddressError extends Error {}

export interface Guard {
  isForbidden: (ip: string) => boolean;
  lookup: (name: string) => Promise<LookupAddress[]>;
  /** Ends the agent's sockets, those still connecting too. */
  signal: AbortSignal;
  proxy?: URL;
  /** No address is forbidden for this host, so a proxy may look its name up. */
  isTrusted?: boolean;
}

/**
 * An HTTP agent that never connects to a forbidden address. It checks the very addresses that the socket will use,
 * and gives a proxy one of those in place of the name, so a name cannot pass the check and then resolve elsewhere.
 */
export function createGuardedAgent(guard: Guard): Agent {
  const { proxy, signal } = guard;
  const connect = buildConnector({ lookup: guardedLookup(guard), timeout: 0, signal });

  async function tunnel(through: URL, target: buildConnector.Options, done: buildConnector.Callback): Promise<void> {
    const { hostname, port, protocol } = target;
    const host = guard.isTrusted || isIP(hostname) ? hostname : (await allowedAddresses(guard, hostname))[0].address;
    const socket = await openTunnel(through, host, port || (protocol === 'https:' ? 443 : 80), signal);
    if (protocol === 'https:') connect({ ...target, httpSocket: socket }, done);
    else done(null, socket);
  }

  return new Agent({
    connect(target, done): void {
      // A literal address is never looked up.
      if (isIP(target.hostname) && guard.isForbidden(target.hostname)) {
        queueMicrotask(() => done(new ForbiddenAddressError(), null));
      } else if (proxy) {
        tunnel(proxy, target, done).catch((error) => done(error, null));
      } else {
        connect(target, done);
      }
    },
  });
}

/** Whether a URL's host is, or resolves to, a forbidden address. One that does not resolve is not. */
export async function isForbiddenHost(guard: Guard, hostname: string): Promise<boolean> {
  const host = hostname.replace(/^\[|]$/g, '');
  if (isIP(host)) return guard.isForbidden(host);
  return allowedAddresses(guard, host).then(
    () => false,
    (error) => error instanceof ForbiddenAddressError,
  );
}

async function allowedAddresses(guard: Guard, name: string): Promise<[LookupAddress, ...LookupAddress[]]> {
  const [first, ...others] = await guard.lookup(name);
  if (!first) throw new Error('The name has no address');
  if ([first, ...others].some(({ address }) => guard.isForbidden(address))) throw new ForbiddenAddressError();
  return [first, ...others];
}

function guardedLookup(guard: Guard): LookupFunction {
  return (hostname, options, done) => {
    allowedAddresses(guard, hostname).then(
      (addresses) => (options.all ? done(null, addresses) : done(null, addresses[0].address, addresses[0].family)),
      (error) => done(error, []),
    );
  };
}
