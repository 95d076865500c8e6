import { DAY_S } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { newToken } from '../../core/ids.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import type { Outcome } from '../../outbound/outcome.ts';
import type { Destination, Tx } from '../../storage/db.ts';
import { recordEvent } from '../audit/events.ts';
import { destinationsChanged } from './destination.ts';
import { sendMail } from './send.ts';

const LINK_LIFETIME_S = DAY_S;

/**
 * Makes the link that confirms an email address, in place of any before. What it gives sends the mail, and is for after
 * the transaction.
 */
export async function prepareConfirmation(
  context: Context,
  tx: Tx,
  { id, ownerId, sealedAddress }: Destination,
): Promise<() => Promise<Outcome>> {
  const { keyring, mail, publicUrl } = context;
  if (!mail) throw new Refusal('email_not_set_up');
  const to = keyring.unseal(sealedAddress);
  countConfirmation(context, ownerId, to);
  const secret = newToken();
  await tx.prisma.destination.update({
    where: { id },
    data: { confirmationHash: keyring.hash('confirmation', secret), confirmBy: tx.now + LINK_LIFETIME_S },
  });
  const team = await tx.prisma.team.findUnique({ where: { ownerId } });
  const text = [
    `${team ? `The team ${team.name}` : 'An owner of agents'} at ${publicUrl} wants to send alerts to this address.`,
    'To get them, open this link within 24 hours and press the button:',
    // Opening the page changes nothing, so a mail scanner cannot confirm.
    `${publicUrl}/confirm-email#${secret}`,
    'If you do not want them, do nothing.',
  ].join('\n\n');
  return () => sendMail(context, { to, subject: 'Confirm this address for alerts from Vrai', text });
}

/** By mailbox as well as by owner, so that many owners together cannot flood one person. */
function countConfirmation({ limits }: Context, ownerId: string, address: string): void {
  limits.spend(['confirmations_sent'], ownerId);
  // Many providers ignore a tag after a plus sign, and dots.
  const mailbox = address.toLowerCase().replace(/\+.*(?=@)|\.(?=.*@)/g, '');
  limits.spend(['confirmations_received'], mailbox);
}

export const confirmDestination: Handler<'confirmDestination'> = ({ store, keyring }, { body }) =>
  store.write(async (tx) => {
    const where = { confirmationHash: keyring.hash('confirmation', body.secret), confirmBy: { gt: tx.now } };
    const { id, ownerId } = (await tx.prisma.destination.findUnique({ where })) ?? refuse('link_expired');
    await tx.prisma.destination.update({
      where: { id },
      data: { state: 'active', confirmationHash: null, confirmBy: null },
    });
    await destinationsChanged(tx, ownerId);
    await recordEvent(tx, { type: 'destination.confirmed', actor: 'owner', ownerId, data: { destination_id: id } });
  });
