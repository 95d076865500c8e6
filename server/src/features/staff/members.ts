import type { EndedAccess, UntrustedText } from '@vrai/sdk';
import { actorOf, isOperator } from '../../access/viewer.ts';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { indexBy } from '../../core/collections.ts';
import { unlessDryRun } from '../../core/dry-run.ts';
import { invalidField, Refusal, refuse } from '../../core/refusal.ts';
import type { Db, Person, Tx } from '../../storage/db.ts';
import { type Actor, recordEvent } from '../audit/events.ts';
import { requireTeam } from '../owner-identity/teams.ts';
import { revoke, tokenRecord, workingTokens } from '../teams/tokens.ts';
import { peopleViews } from './people.ts';

const LONGEST_LIST = 1000;

export const listMembers: Handler<'listMembers'> = async (context, { params }) => {
  const db = context.store.read;
  const { name, group } = await requireTeam(db, params.team);
  const emails = await listOf(db, name);
  const listed = await db.prisma.person.findMany({ where: { email: { in: emails } } });
  // This only narrows down whom to ask about.
  const where = { groups: { contains: JSON.stringify(group).split('\\')[0] } };
  const grouped =
    group === null
      ? []
      : await db.prisma.person.findMany({ where, orderBy: { signedInAt: 'desc' }, take: LONGEST_LIST });
  const candidates = [...indexBy([...listed, ...grouped], 'id').values()].sort((a, b) => b.signedInAt - a.signedInAt);
  return {
    untrusted_emails: emails as UntrustedText[],
    people: (await peopleViews(context, db, candidates)).filter(({ teams }) => teams.includes(name)),
  };
};

export const changeMembers: Handler<'changeMembers'> = (context, call) =>
  unlessDryRun(call, (keep) =>
    context.store.write(async (tx) => {
      const { viewer, body } = call;
      const { name: teamName, ownerId, group } = await requireTeam(tx, call.params.team);
      const listed = new Set(await listOf(tx, teamName));
      const [added, removed] = [inLowerCase(body.add).filter((email) => !listed.has(email)), inLowerCase(body.remove)];
      // The provider decides who is in such a team. A member must not list themselves against the day that they leave.
      if (added.length > 0 && group !== null && !isOperator(viewer)) throw new Refusal('forbidden');
      // A mistyped address must not look like a removal.
      if (!removed.every((email) => listed.has(email))) throw invalidField('remove');
      if (listed.size + added.length - removed.length > LONGEST_LIST) throw invalidField('add');

      const people = await tx.prisma.person.findMany({ where: { email: { in: removed } } });
      for (const email of removed) await tx.prisma.teamEmail.deleteMany({ where: { teamName, email } });
      await tx.prisma.teamEmail.createMany({ data: added.map((email) => ({ teamName, email })) });
      await recordEvent(tx, {
        type: 'team.members_changed',
        actor: actorOf(viewer),
        ownerId,
        data: { team: teamName },
      });
      return keep(await endAccess(context, tx, people, actorOf(viewer), teamName));
    }),
  );

export const removePerson: Handler<'removePerson'> = (context, call) =>
  unlessDryRun(call, (keep) =>
    context.store.write(async (tx) => {
      const where = { id: call.params.person_id };
      const { id, email } = (await tx.prisma.person.findUnique({ where })) ?? refuse('not_found');
      if (email) await tx.prisma.teamEmail.deleteMany({ where: { email } });
      // The row stays, because events name it.
      const person = await tx.prisma.person.update({ where, data: { groups: '[]' } });
      await recordEvent(tx, { type: 'person.removed', actor: 'operator', personId: id });
      return keep(await endAccess(context, tx, [person], 'operator'));
    }),
  );

/** Ends these people's sessions, and the tokens that they made for one team or for all. */
async function endAccess(
  context: Context,
  tx: Tx,
  people: Person[],
  actor: Actor,
  teamName?: string,
): Promise<EndedAccess> {
  const { prisma, now } = tx;
  const emails = new Map(people.map(({ id, email }) => [id, email]));
  const ids = { in: [...emails.keys()] };
  const { count } = await prisma.staffSession.deleteMany({ where: { personId: ids, expiresAt: { gt: now } } });
  const tokens = await prisma.teamToken.findMany({ where: { madeBy: ids, teamName, ...workingTokens(now) } });
  for (const token of tokens) await revoke(tx, token, actor);
  return {
    people: await peopleViews(context, tx, people),
    sessions: count,
    tokens: tokens.map((token) =>
      tokenRecord({ ...token, revokedAt: now }, emails.get(token.madeBy ?? '') ?? null, now),
    ),
  };
}

async function listOf({ prisma }: Db, teamName: string): Promise<string[]> {
  return (await prisma.teamEmail.findMany({ where: { teamName }, orderBy: { email: 'asc' } })).map(
    ({ email }) => email,
  );
}

function inLowerCase(emails: string[] = []): string[] {
  return [...new Set(emails.map((email) => email.toLowerCase()))];
}
