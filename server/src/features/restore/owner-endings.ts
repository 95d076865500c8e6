import type { Tx } from '../../storage/db.ts';
import { destinationsChanged } from '../alerts/destination.ts';
import type { Actor } from '../audit/events.ts';
import { ownerChanged } from '../derived/refresh.ts';
import { removeOwner } from '../owners/delete-owner.ts';
import { type Comparison, type Ending, onlyIn } from './comparison.ts';
import { DESTINATION_SETTINGS } from './snapshot.ts';

/** What let somebody act as an owner, or hear of their agents. Here, missing from the newer data means ended. */
export function* accessEndings({ backup, newer }: Comparison): Generator<Ending> {
  const ended = <Row extends { ownerId: string }>(was: Map<string, Row>, is: Map<string, Row>): Row[] =>
    onlyIn(was, is).filter(({ ownerId }) => newer.owners.has(ownerId));

  for (const { tokenHash } of ended(backup.sessions, newer.sessions))
    yield { kind: 'ended sessions', apply: ({ prisma }) => prisma.session.delete({ where: { tokenHash } }) };
  for (const { secretHash } of ended(backup.links, newer.links))
    yield { kind: 'ended owner links', apply: ({ prisma }) => prisma.ownerLink.delete({ where: { secretHash } }) };
  for (const { secretHash } of onlyIn(backup.challenges, newer.challenges))
    yield { apply: ({ prisma }) => prisma.challenge.delete({ where: { secretHash } }) };
  for (const { id } of ended(backup.posts, newer.posts))
    yield { kind: 'withdrawn posts', apply: ({ prisma }) => prisma.post.delete({ where: { id } }) };
  for (const { id, ownerId } of ended(backup.recoveries, newer.recoveries))
    yield shownOnAgents('ended recoveries', ownerId, ({ prisma }) => prisma.recovery.delete({ where: { id } }));
  for (const { type, identity, ownerId } of ended(backup.proofs, newer.proofs))
    yield shownOnAgents('removed proofs', ownerId, ({ prisma }) =>
      prisma.proof.deleteMany({ where: { type, identity } }),
    );
  for (const { id, ownerId } of ended(backup.destinations, newer.destinations))
    yield ofDestinations('removed destinations', ownerId, ({ prisma }) => prisma.destination.delete({ where: { id } }));

  for (const was of backup.destinations.values()) {
    const { id, ownerId } = was;
    const data = newer.destinations.get(id);
    if (data && DESTINATION_SETTINGS.some((column) => data[column] !== was[column]))
      yield ofDestinations('changed destinations', ownerId, ({ prisma }) =>
        prisma.destination.update({ where: { id }, data }),
      );
  }
}

/** These follow the agents' endings, because an owner goes only after their agents. */
export function* ownerEndings(comparison: Comparison): Generator<Ending> {
  for (const { id } of comparison.backup.owners.values()) {
    const is = comparison.newer.owners.get(id);
    const deletion = comparison.happened('owner.deleted', id);
    if (deletion) yield { kind: 'deleted owners', apply: (tx) => removeOwner(tx, id, deletion.row.actor as Actor) };
    // Anyone can take a name that was given up.
    else if (is && comparison.happened('owner.renamed', id))
      yield shownOnAgents('renamed owners', id, ({ prisma }) => prisma.owner.update({ where: { id }, data: is }));
  }
}

function shownOnAgents(kind: string, ownerId: string, change: (tx: Tx) => Promise<unknown>): Ending {
  return {
    kind,
    async apply(tx) {
      await change(tx);
      await ownerChanged(tx, ownerId);
    },
  };
}

function ofDestinations(kind: string, ownerId: string, change: (tx: Tx) => Promise<unknown>): Ending {
  return {
    kind,
    async apply(tx) {
      await change(tx);
      await destinationsChanged(tx, ownerId);
    },
  };
}
