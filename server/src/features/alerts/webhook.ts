import type { Owner } from '@vrai/sdk';
import { writeAsOwner } from '../../access/credentials.ts';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { refuse } from '../../core/refusal.ts';
import { recordEvent } from '../audit/events.ts';
import { checkedUrl } from './addresses.ts';
import { assertRoom, destinationsChanged, destinationView, newSigningSecret } from './destination.ts';
import { queueFor } from './outbox.ts';

/** These operations name no destination, so they act on the one whose id follows from its owner's. */
function webhookIdOf(ownerId: string): string {
  return ownerId.replace('own_', 'dst_');
}

export const setWebhook: Handler<'setWebhook'> = async (context, call) => {
  const secret = newSigningSecret();
  const { keyring } = context;
  const webhook = {
    sealedAddress: keyring.seal(await checkedUrl(context, call.body.url, 'url')),
    sealedSecret: keyring.seal(secret),
    state: 'active',
    lastResult: null,
    lastStatus: null,
    lastAttemptAt: null,
  };
  await writeAsOwner(context, call, async (tx, { ownerId }) => {
    const id = webhookIdOf(ownerId);
    const { count } = await tx.prisma.destination.updateMany({ where: { id }, data: webhook });
    if (count === 0) {
      await assertRoom(tx, ownerId);
      await tx.prisma.destination.create({ data: { id, ownerId, type: 'webhook', ...webhook } });
    }
    await destinationsChanged(tx, ownerId);
    await recordEvent(tx, { type: 'webhook.set', actor: 'owner', ownerId });
  });
  return { secret };
};

export const removeWebhook: Handler<'removeWebhook'> = (context, call) =>
  writeAsOwner(context, call, async (tx, { ownerId }) => {
    const { count } = await tx.prisma.destination.deleteMany({ where: { id: webhookIdOf(ownerId) } });
    if (count === 0) return;
    await destinationsChanged(tx, ownerId);
    await recordEvent(tx, { type: 'webhook.removed', actor: 'owner', ownerId });
  });

export const testWebhook: Handler<'testWebhook'> = (context, call) =>
  writeAsOwner(context, call, async (tx, { ownerId }) => {
    const where = { id: webhookIdOf(ownerId), state: 'active' };
    const webhook = (await tx.prisma.destination.findUnique({ where })) ?? refuse('not_found');
    await queueFor(tx, [{ destination: webhook, alert: { ownerId, type: 'webhook.test' } }]);
  });

export async function webhookView(context: Context, ownerId: string): Promise<Owner['webhook']> {
  const webhook = await context.store.read.prisma.destination.findUnique({ where: { id: webhookIdOf(ownerId) } });
  if (!webhook) return null;
  const { untrusted_address, state, last_result, last_attempt_at } = destinationView(context, webhook);
  return {
    untrusted_origin: untrusted_address,
    state: state === 'active' ? 'active' : 'disabled',
    last_result,
    last_attempt_at,
  };
}
