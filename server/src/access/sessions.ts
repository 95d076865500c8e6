import type { Operation } from '../call.ts';
import type { Context } from '../context.ts';
import { invalidField, Refusal, refuse } from '../core/refusal.ts';
import type { Db, Session, Team } from '../storage/db.ts';
import { isStrong } from './credentials.ts';
import { membershipOf } from './membership.ts';
import type { OwnerViewer, Viewer } from './viewer.ts';

/** What a request says about the team that it is for. */
export interface TeamHints {
  /** From the path. The session has to be a member's. */
  team?: string;
  agentId?: string;
  /** From the header `Vrai-Team`. */
  preferred?: string;
}

export interface SessionUse {
  tokenHash: string;
  operation: Pick<Operation, 'method' | 'strongProof' | 'isRegistryRead'> & { viewers: readonly string[] };
  hints: TeamHints;
  now: number;
}

/** Who a session cookie stands for in this call: an owner, a member of a team, or an operator. */
export async function viewerOfSession(context: Context, db: Db, use: SessionUse): Promise<Viewer> {
  const { tokenHash, operation, now } = use;
  const session = await db.prisma.session.findUnique({ where: { tokenHash, expiresAt: { gt: now } } });
  const viewer = session ? await ownerViewer(context, db, session, use) : await staffViewer(context, db, use);
  if (viewer.kind === 'ownerSession' && operation.strongProof && !isStrong(viewer.session, now)) {
    throw new Refusal('step_up_required');
  }
  return viewer;
}

async function ownerViewer({ settings }: Context, db: Db, session: Session, use: SessionUse): Promise<OwnerViewer> {
  if (!use.operation.viewers.includes('ownerSession')) throw new Refusal('forbidden');
  // A session from an agent's link is never a member's.
  const team = session.agentId ? null : await db.prisma.team.findUnique({ where: { ownerId: session.ownerId } });
  // With a provider, the operator's link is no way into a team.
  if (team && settings.VRAI_OIDC_ISSUER) throw new Refusal('session_required');
  if (use.hints.team && use.hints.team !== team?.name) throw new Refusal('forbidden');
  return { kind: 'ownerSession', session, member: team ? { team: team.name, teams: [team.name] } : undefined };
}

async function staffViewer({ settings }: Context, db: Db, use: SessionUse): Promise<Viewer> {
  const { tokenHash, operation, now } = use;
  const staff = await db.prisma.staffSession.findUnique({
    where: { tokenHash, expiresAt: { gt: now } },
    include: { person: true },
  });
  if (!staff?.person) throw new Refusal('session_required');
  const { personId, expiresAt, strongUntil } = staff;
  const { teams, isOperator } = await membershipOf(settings, db, staff.person);
  if (teams.length === 0 && !isOperator) throw new Refusal('session_required');

  if (isOperator && operation.viewers.includes('operatorSession')) {
    if (isChange(operation) && !isStrong(staff, now)) throw new Refusal('step_up_required');
    return { kind: 'operatorSession', personId, tokenHash };
  }
  if (!operation.viewers.includes('ownerSession')) throw new Refusal('forbidden');
  const { name, ownerId } = (await teamToActFor(db, teams, use)) ?? refuse('forbidden');
  return {
    kind: 'ownerSession',
    session: { tokenHash, ownerId, agentId: null, expiresAt, strongUntil, stepUpCode: null, stepUpAt: null },
    member: { team: name, teams: teams.map((team) => team.name), personId },
  };
}

async function teamToActFor(db: Db, teams: Team[], { hints, operation }: SessionUse): Promise<Team | undefined> {
  if (hints.team) return teams.find(({ name }) => name === hints.team);
  if (operation.isRegistryRead || operation.viewers.includes('anonymous')) return teams[0];
  if (hints.agentId) {
    const agent = await db.prisma.agent.findUnique({ where: { id: hints.agentId } });
    return teams.find(({ ownerId }) => ownerId === agent?.ownerId) ?? teams[0];
  }
  if (hints.preferred) return teams.find(({ name }) => name === hints.preferred);
  // A change must not land on whichever team comes first.
  if (teams.length > 1 && isChange(operation)) throw invalidField('Vrai-Team');
  return teams[0];
}

function isChange({ method, isRegistryRead }: SessionUse['operation']): boolean {
  return method !== 'GET' && !isRegistryRead;
}
