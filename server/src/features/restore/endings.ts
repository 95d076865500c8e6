import type { EventType } from '@vrai/sdk';
import { writeFact } from '../../storage/facts.ts';
import { rescoreEveryone } from '../derived/rebuild.ts';
import { agentEndings } from './agent-endings.ts';
import { type Comparison, type Ending, onlyIn } from './comparison.ts';
import { accessEndings, ownerEndings } from './owner-endings.ts';
import { teamEndings } from './team-endings.ts';

/** Their events come along as they were. Releases and deletions are done again, and log themselves. */
const COPIED_EVENTS: ReadonlySet<EventType> = new Set<EventType>([
  'key.rotated',
  'key.reissued',
  'key.revoked',
  'key.replaced',
  'agent.suspended',
  'agent.reinstated',
  'agent.text_hidden',
  'agent.text_shown',
  'card.deleted',
  'claim.rejected',
  'proof.removed',
  'owner.renamed',
  'owner.unvouched',
  'webhook.removed',
  'destination.removed',
  'recovery.cancelled',
  'token.revoked',
  'agent.moved',
  'service.signing_key_rotated',
]);

/** Everything that has ended since the backup, in an order in which it can be applied. */
export function* endingsOf(comparison: Comparison): Generator<Ending> {
  const { backup, newer, laterEvents } = comparison;
  for (const { type, row } of laterEvents) {
    const { subjectId: id } = row;
    if (COPIED_EVENTS.has(type) && (id === null || backup.agents.has(id) || backup.owners.has(id)))
      yield { apply: ({ prisma }) => prisma.event.createMany({ data: row }) };
  }
  for (const data of onlyIn(newer.revocations, backup.revocations))
    yield { apply: ({ prisma }) => prisma.revocation.createMany({ data }) };
  for (const { id, isVouched } of backup.owners.values()) {
    if (!isVouched || newer.owners.get(id)?.isVouched !== false || !comparison.happened('owner.unvouched', id))
      continue;
    yield {
      kind: 'owners no longer vouched for',
      async apply(tx) {
        await tx.prisma.owner.update({ where: { id }, data: { isVouched: false } });
        await rescoreEveryone(tx);
      },
    };
  }
  yield* accessEndings(comparison);
  yield* agentEndings(comparison);
  yield* ownerEndings(comparison);
  yield* teamEndings(comparison);

  for (const held of onlyIn(newer.heldHandles, backup.heldHandles))
    yield {
      apply: ({ prisma }) => prisma.heldHandle.upsert({ where: { handle: held.handle }, create: held, update: held }),
    };
  const replacedAt = newer.signingKeysReplacedAt;
  for (const _ of replacedAt.slice(backup.signingKeysReplacedAt.length))
    yield { kind: 'rotated signing keys', apply: (tx) => writeFact(tx, 'signing_keys_replaced_at', replacedAt) };

  // Owners have had these alerts already, also those that the endings above have queued a second time.
  yield {
    async apply({ prisma }) {
      const waiting = await prisma.delivery.findMany({ select: { id: true, ownerId: true } });
      const sent = waiting.filter(({ id, ownerId }) => newer.owners.has(ownerId) && !newer.alerts.has(id));
      for (const { id } of sent) await prisma.delivery.delete({ where: { id } });
    },
  };
}
