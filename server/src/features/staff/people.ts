import { type Person as PersonView, toTimestamp, type UntrustedText } from '@vrai/sdk';
import { membershipOf } from '../../access/membership.ts';
import { assertStaff } from '../../access/teams.ts';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import { refuse } from '../../core/refusal.ts';
import type { Db, Person } from '../../storage/db.ts';
import { sessionView } from '../sessions/sessions.ts';

export const getStaff: Handler<'getStaff'> = async (context, { viewer, now }) => {
  assertStaff(viewer);
  const db = context.store.read;
  if (viewer.kind === 'ownerSession' && viewer.member && !viewer.member.personId) {
    return { person: null, teams: viewer.member.teams, session: sessionView(viewer.session, now) };
  }
  const { tokenHash } = viewer.kind === 'ownerSession' ? viewer.session : viewer;
  const session = await db.prisma.staffSession.findUnique({ where: { tokenHash }, include: { person: true } });
  if (!session) refuse('session_required');
  const person = await personView(context, db, session.person);
  return { person, teams: person.teams, session: sessionView({ ...session, agentId: null }, now) };
};

export const getActor: Handler<'getActor'> = async ({ store: { read } }, { viewer, params: { actor_id: id } }) => {
  assertStaff(viewer);
  const token = await read.prisma.teamToken.findUnique({ where: { id } });
  const name = token
    ? token.label
    : ((await read.prisma.person.findUnique({ where: { id } })) ?? refuse('not_found')).email;
  return { actor_id: id, untrusted_name: name as UntrustedText | null, team: token?.teamName ?? null };
};

export const listPeople: Handler<'listPeople'> = async (context, { query: { limit, cursor } }) => {
  const db = context.store.read;
  const where = { id: { lt: readCursor('people', cursor) || undefined } };
  const people = await db.prisma.person.findMany({ where, orderBy: { id: 'desc' }, take: limit });
  const ids = people.map(({ id }) => id);
  return { people: await peopleViews(context, db, people), next_cursor: nextCursor('people', ids, limit) };
};

export async function peopleViews(context: Context, db: Db, people: Person[]): Promise<PersonView[]> {
  const views: PersonView[] = [];
  for (const person of people) views.push(await personView(context, db, person));
  return views;
}

async function personView({ settings }: Context, db: Db, person: Person): Promise<PersonView> {
  const { teams, isOperator } = await membershipOf(settings, db, person);
  return {
    person_id: person.id,
    untrusted_email: person.email as UntrustedText | null,
    teams: teams.map(({ name }) => name),
    is_operator: isOperator,
    signed_in_at: toTimestamp(person.signedInAt),
  };
}
