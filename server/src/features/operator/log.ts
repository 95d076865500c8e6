import type { AuditEntry, NamedAuditPage, UntrustedText } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import type { Db } from '../../storage/db.ts';
import { findEvents } from '../audit/find-events.ts';
import { toEntry } from '../audit/read-events.ts';
import { givenName } from '../owner-identity/names.ts';

export const listAllEvents: Handler<'listAllEvents'> = async ({ store: { read } }, { query }) => {
  const { found, resumeAfter } = await findEvents(read, query, readCursor('events', query.cursor), query.limit);
  const events = found.map(toEntry);
  return {
    events,
    next_cursor: nextCursor('events', resumeAfter ? [resumeAfter] : [], 1),
    names: await namesOf(read, events.flatMap(idsIn)),
  };
};

/** What an agent's own event says of others is only its word. */
function idsIn(entry: AuditEntry): string[] {
  if (entry.source === 'agent') return [entry.agent_id];
  const { subject, correlation, data } = entry.event;
  return [subject.agentId, subject.ownerId, data.person_id, correlation.actorId].flatMap((id) => id ?? []);
}

async function namesOf({ prisma }: Db, ids: string[]): Promise<NamedAuditPage['names']> {
  const where = (prefix: string): { id: { in: string[] } } => ({
    id: { in: [...new Set(ids)].filter((id) => id.startsWith(prefix)) },
  });
  const agents = await prisma.agent.findMany({ where: where('agt_'), select: { id: true, handle: true } });
  const owners = await prisma.owner.findMany({ where: where('own_'), include: { team: true } });
  const people = await prisma.person.findMany({ where: where('per_') });
  const tokens = await prisma.teamToken.findMany({ where: where('tok_') });
  return [
    ...agents.map(({ id, handle }) => ({ id, name: handle })),
    ...owners.map((owner) => ({
      id: owner.id,
      name: owner.team?.name ?? (owner.xHandle ? `@${owner.xHandle}` : givenName(owner)),
    })),
    ...people.map(({ id, email }) => ({ id, name: email })),
    ...tokens.map(({ id, label }) => ({ id, name: label })),
  ].flatMap(({ id, name }) => (name ? { id, untrusted_name: name as UntrustedText } : []));
}
