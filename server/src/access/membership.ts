import type { Settings } from '../core/settings.ts';
import type { Db, Person, Team } from '../storage/db.ts';

export interface Membership {
  /** In the order of their names. */
  teams: Team[];
  isOperator: boolean;
}

/** Where a person belongs now, by the teams' present groups and lists. */
export async function membershipOf(
  { VRAI_OIDC_ISSUER: issuer, VRAI_OIDC_OPERATOR_GROUP: operators }: Settings,
  db: Db,
  person: Pick<Person, 'issuer' | 'email' | 'groups'>,
): Promise<Membership> {
  // A group or an address means something only at the provider that vouched for it.
  if (person.issuer !== issuer) return { teams: [], isOperator: false };
  const groups: string[] = JSON.parse(person.groups);
  const listed = person.email ? [{ emails: { some: { email: person.email } } }] : [];
  return {
    teams: await db.prisma.team.findMany({
      where: { OR: [{ group: { in: groups } }, ...listed] },
      orderBy: { name: 'asc' },
    }),
    isOperator: operators !== undefined && groups.includes(operators),
  };
}
