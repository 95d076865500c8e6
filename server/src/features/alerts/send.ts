import type { Alert } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import type { Mail } from '../../outbound/mail.ts';
import type { Outcome } from '../../outbound/outcome.ts';
import type { Delivery, Destination } from '../../storage/db.ts';
import { digestOf } from './digest.ts';
import { discordMessage, emailMessage, slackMessage } from './formats.ts';

export function sendSigned(
  { keyring, clock, webhooks }: Context,
  { sealedAddress, sealedSecret, sealedHeaders }: Destination,
  { id, body }: Pick<Delivery, 'id' | 'body'>,
): Promise<Outcome> {
  return webhooks.send({
    url: keyring.unseal(sealedAddress),
    body,
    headers: sealedHeaders ? JSON.parse(keyring.unseal(sealedHeaders)) : undefined,
    signing: { secret: keyring.unseal(sealedSecret as string), id, timestamp: clock.now() },
  });
}

/** Sends the alerts as one message for people. */
export async function sendDigest(context: Context, destination: Destination, alerts: Alert[]): Promise<Outcome> {
  const { keyring, publicUrl, store, webhooks } = context;
  const team = await store.read.prisma.team.findUnique({ where: { ownerId: destination.ownerId } });
  const digest = digestOf(alerts, { publicUrl, team: team?.name });
  const address = keyring.unseal(destination.sealedAddress);
  if (destination.type === 'email') return sendMail(context, { to: address, ...emailMessage(digest) });

  const url = new URL(address);
  // Otherwise Discord answers before it knows whether it can post the message.
  if (destination.type === 'discord') url.searchParams.set('wait', 'true');
  const message = destination.type === 'discord' ? discordMessage(digest) : slackMessage(digest);
  const outcome = await webhooks.send({ url: url.href, body: JSON.stringify(message) });
  // That is how both tell of a deleted webhook, and Discord bans a server that goes on calling one.
  return outcome.status === 404 ? { ...outcome, result: 'gone' } : outcome;
}

export async function sendMail({ mail, log }: Context, message: Mail): Promise<Outcome> {
  if (!mail) {
    log.warn('could not send an email, because VRAI_SMTP_URL is not set');
    return { result: 'failed' };
  }
  const { code, ...outcome } = await mail.send(message);
  if (outcome.result !== 'delivered') log.warn({ code, status: outcome.status }, 'could not send an email');
  return outcome;
}
