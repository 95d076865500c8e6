import { Refusal } from '../core/refusal.ts';
import type { Settings } from '../core/settings.ts';
import type { Db, TeamToken } from '../storage/db.ts';
import { isOperator, type Viewer } from './viewer.ts';

export function tokenState({ revokedAt, expiresAt }: TeamToken, now: number): 'active' | 'expired' | 'revoked' {
  if (revokedAt !== null) return 'revoked';
  return now < (expiresAt ?? Infinity) ? 'active' : 'expired';
}

/** A token acts within its scopes, and for its own team alone. */
export function tokenAllows({ scopes, teamName }: TeamToken, scope: string | null, team: string | undefined): boolean {
  return scopes.split(' ').includes(scope ?? '') && (team ?? teamName) === teamName;
}

/** Who may read a private registry. A token's scope has been checked already. */
export function isInsider(viewer: Viewer): boolean {
  switch (viewer.kind) {
    case 'anonymous':
      return false;
    case 'agentKey':
      return viewer.agent.team !== null && !viewer.agent.suspendedFor;
    case 'ownerSession':
      return viewer.member !== undefined;
    default:
      return true;
  }
}

/** For what an operation of one's own tells about other agents, or does to them. */
export function mayUseRegistry({ VRAI_ACCESS }: Settings, viewer: Viewer): boolean {
  return VRAI_ACCESS !== 'private' || isInsider(viewer);
}

/** For what members of any team share with the operator. */
export function assertStaff(viewer: Viewer): void {
  if (!isOperator(viewer) && !(viewer.kind === 'ownerSession' && viewer.member)) throw new Refusal('forbidden');
}

/** For what only a person who owns agents by themselves can do: a post, a wallet or a GitHub account opens no team. */
export async function assertNotATeam(db: Db, ownerId: string): Promise<void> {
  if (await db.prisma.team.count({ where: { ownerId } })) throw new Refusal('forbidden');
}
