import { randomBytes } from 'node:crypto';
import {
  type Alert,
  type AlertKind,
  type Destination as DestinationView,
  toTimestamp,
  type UntrustedText,
} from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Outcome } from '../../outbound/outcome.ts';
import type { Db, Destination, Tx } from '../../storage/db.ts';
import { unwatchOwner, watchOwner } from './watch.ts';

// The rules for one stored destination, however it was set.

const MOST_DESTINATIONS = 10;
const RAISED_BY_WATCHING: AlertKind[] = ['agent.overdue', 'agent.never_checked_in', 'agent.recovered'];

export function wants({ state, kinds }: Pick<Destination, 'state' | 'kinds'>, type: Alert['type']): boolean {
  return state === 'active' && (kinds?.split(' ').includes(type) ?? true);
}

export function storedKinds(kinds: AlertKind[] | null | undefined): string | null {
  return kinds ? [...new Set(kinds)].join(' ') : null;
}

export function newSigningSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

export async function assertRoom({ prisma }: Db, ownerId: string): Promise<void> {
  if ((await prisma.destination.count({ where: { ownerId } })) >= MOST_DESTINATIONS)
    throw new Refusal('too_many_destinations');
}

/** Follows every change to an owner's destinations, so that their agents are watched just while someone would hear. */
export async function destinationsChanged(tx: Tx, ownerId: string): Promise<void> {
  const destinations = await tx.prisma.destination.findMany({ where: { ownerId } });
  const isListening = destinations.some((each) => RAISED_BY_WATCHING.some((kind) => wants(each, kind)));
  await (isListening ? watchOwner : unwatchOwner)(tx, ownerId);
}

/** Saves how an attempt ended, and switches the destination off if its receiver is gone. */
export async function noteOutcome(tx: Tx, destination: Destination, { result, status }: Outcome): Promise<void> {
  const { id, ownerId, sealedAddress } = destination;
  // Nothing matches if the owner has set another address meanwhile; a retry then goes to that one.
  const { count } = await tx.prisma.destination.updateMany({
    where: { id, sealedAddress },
    data: {
      lastResult: result,
      lastStatus: status ?? null,
      lastAttemptAt: tx.now,
      ...(result === 'gone' && { state: 'disabled' }),
    },
  });
  if (count === 0 || result !== 'gone') return;
  await tx.prisma.delivery.deleteMany({ where: { destinationId: id } });
  await destinationsChanged(tx, ownerId);
}

export function destinationView({ keyring }: Context, destination: Destination): DestinationView {
  const address = keyring.unseal(destination.sealedAddress);
  return {
    destination_id: destination.id,
    type: destination.type as DestinationView['type'],
    // The rest of a web address is often a secret.
    untrusted_address: (destination.type === 'email' ? address : new URL(address).origin) as UntrustedText,
    kinds: (destination.kinds?.split(' ') ?? null) as AlertKind[] | null,
    state: destination.state as DestinationView['state'],
    last_result: destination.lastResult as DestinationView['last_result'],
    last_status: destination.lastStatus,
    last_attempt_at: toTimestamp(destination.lastAttemptAt),
  };
}
