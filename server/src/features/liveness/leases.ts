import { DAY_S } from '@vrai/sdk';
import type { Period } from '@vrai/sdk/internal';
import type { Presence } from '../../storage/db.ts';

/** As stored in `Presence.leases`. One that was ended has a `ttlS` of 0. */
export interface Lease {
  instance: string;
  renewedAt: number;
  ttlS: number;
}

export type PresenceFacts = Pick<Presence, 'leases' | 'renewedAt' | 'onlineSince'>;

/** For this long after a renewal, leases decide whether an agent is online. */
const GOVERNS_FOR_S = DAY_S;

/** Nobody can renew a lease in a window, so it starts afresh at the end of any that it meets. */
export function endOfLease({ renewedAt, ttlS }: Lease, windows: Period[]): number {
  let end = renewedAt + ttlS;
  for (const { startsAt, endsAt } of ttlS > 0 ? windows : []) {
    if (startsAt < end && endsAt >= renewedAt) end = endsAt + ttlS;
  }
  return end;
}

export function leasesOf(presence: PresenceFacts | undefined): Lease[] {
  return JSON.parse(presence?.leases ?? '[]');
}

/** When the agent's last lease ends or ended; undefined if leases no longer decide. */
export function presentUntil(presence: PresenceFacts | undefined, windows: Period[], now: number): number | undefined {
  if (!presence || now >= presence.renewedAt + GOVERNS_FOR_S) return undefined;
  return Math.max(...leasesOf(presence).map((lease) => endOfLease(lease, windows)));
}
