import type { Team } from '../../storage/db.ts';
import { ownerChanged } from '../derived/refresh.ts';
import { type Comparison, type Ending, onlyIn } from './comparison.ts';

/** What let somebody act for a team. These come last, when the name of a deleted team is free again. */
export function* teamEndings(comparison: Comparison): Generator<Ending> {
  const { backup, newer } = comparison;
  for (const { id, revokedAt } of newer.tokens.values()) {
    if (revokedAt !== null && backup.tokens.get(id)?.revokedAt === null)
      yield {
        kind: 'revoked tokens',
        apply: ({ prisma }) => prisma.teamToken.updateMany({ where: { id }, data: { revokedAt } }),
      };
  }
  for (const { tokenHash } of onlyIn(backup.staffSessions, newer.staffSessions))
    yield { kind: 'ended sessions', apply: ({ prisma }) => prisma.staffSession.delete({ where: { tokenHash } }) };
  for (const where of onlyIn(backup.teamEmails, newer.teamEmails)) {
    if (newer.teams.has(where.teamName))
      yield { kind: 'people taken off a list', apply: ({ prisma }) => prisma.teamEmail.deleteMany({ where }) };
  }
  for (const data of newer.people.values()) {
    if (data.signedInAt >= (backup.people.get(data.id)?.signedInAt ?? Infinity))
      yield { apply: ({ prisma }) => prisma.person.update({ where: { id: data.id }, data }) };
  }
  for (const team of newer.teams.values()) yield* changesOf(comparison, team);
}

function* changesOf({ backup, newer }: Comparison, team: Team): Generator<Ending> {
  const { name, ownerId, group } = team;
  const was = backup.teams.get(name);
  if (was?.ownerId === ownerId) {
    if (was.group !== group)
      yield { kind: 'changed groups', apply: ({ prisma }) => prisma.team.update({ where: { name }, data: { group } }) };
  } else if (backup.owners.has(ownerId)) {
    // Otherwise that owner's wallet or posts would open it again.
    yield {
      kind: 'owners turned into teams',
      async apply(tx) {
        await tx.prisma.owner.update({ where: { id: ownerId }, data: { nameKey: newer.owners.get(ownerId)?.nameKey } });
        await tx.prisma.team.upsert({ where: { name }, create: team, update: {} });
        await ownerChanged(tx, ownerId);
      },
    };
  }
}
