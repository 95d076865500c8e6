import { randomBytes } from 'node:crypto';
import { writeAsOwner } from '../../access/credentials.ts';
import type { Handler } from '../../call.ts';
import { invalidField, Refusal } from '../../core/refusal.ts';
import { recordEvent } from '../audit/events.ts';
import { queueAlerts } from './outbox.ts';
import { unwatchOwner, watchOwner } from './watch.ts';

export const setWebhook: Handler<'setWebhook'> = async (context, call) => {
  const url = URL.canParse(call.body.url) ? new URL(call.body.url) : undefined;
  if (!url || url.username || url.password) throw invalidField('url');
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  const { keyring } = context;
  const webhook = {
    sealedUrl: keyring.seal(url.href),
    sealedSecret: keyring.seal(secret),
    disabled: false,
    lastResult: null,
    lastAttemptAt: null,
  };
  await writeAsOwner(context, call, async (tx, { ownerId }) => {
    await watchOwner(tx, ownerId, {
      afresh: !(await tx.prisma.webhook.count({ where: { ownerId, disabled: false } })),
    });
    await tx.prisma.webhook.upsert({ where: { ownerId }, create: { ownerId, ...webhook }, update: webhook });
    await recordEvent(tx, { type: 'webhook.set', actor: 'owner', ownerId });
  });
  return { secret };
};

export const removeWebhook: Handler<'removeWebhook'> = (context, call) =>
  writeAsOwner(context, call, async (tx, { ownerId }) => {
    const { count } = await tx.prisma.webhook.deleteMany({ where: { ownerId } });
    await unwatchOwner(tx, ownerId);
    if (count > 0) await recordEvent(tx, { type: 'webhook.removed', actor: 'owner', ownerId });
  });

export const testWebhook: Handler<'testWebhook'> = (context, call) =>
  writeAsOwner(context, call, async (tx, { ownerId }) => {
    if (!(await queueAlerts(tx, [{ ownerId, type: 'webhook.test' }]))) throw new Refusal('not_found');
  });
