import { indexBy } from '../core/collections.ts';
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
  // Two calls, because Prisma splits a long list for SQLite only where it is the whole condition.
  const teams = [
    ...(await db.prisma.team.findMany({ where: { group: { in: groups } } })),
    ...(person.email ? await db.prisma.team.findMany({ where: { emails: { some: { email: person.email } } } }) : []),
  ];
  return {
    teams: [...indexBy(teams, 'name').values()].sort((a, b) => (a.name < b.name ? -1 : 1)),
    isOperator: operators !== undefined && groups.includes(operators),
  };
}
