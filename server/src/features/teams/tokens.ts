import { DAY_S, type NewToken, type TokenRecord, type TokenScope, toTimestamp, type UntrustedText } from '@vrai/sdk';
import { tokenState } from '../../access/teams.ts';
import { actorOf } from '../../access/viewer.ts';
import type { Call, Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { indexBy } from '../../core/collections.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import { newToken, TEAM_TOKEN_PREFIX } from '../../core/ids.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import type { Prisma, TeamToken, Tx } from '../../storage/db.ts';
import { type Actor, recordEvent } from '../audit/events.ts';
import { requireTeam } from '../owner-identity/teams.ts';

const DEFAULT_LIFETIME_DAYS = 90;
const MOST_WORKING = 200;

export const createToken: Handler<'createToken'> = issueToken;

export const createTeamToken: Handler<'createTeamToken'> = issueToken;

export const listTokens: Handler<'listTokens'> = async (
  { store: { read } },
  { params, query: { limit, cursor }, now },
) => {
  const { name: teamName } = await requireTeam(read, params.team);
  const where = { teamName, id: { lt: readCursor('tokens', cursor) || undefined } };
  const tokens = await read.prisma.teamToken.findMany({ where, orderBy: { id: 'desc' }, take: limit });
  const makerIds = tokens.flatMap(({ madeBy }) => madeBy ?? []);
  const makers = indexBy(await read.prisma.person.findMany({ where: { id: { in: makerIds } } }), 'id');
  return {
    tokens: tokens.map((token) => tokenRecord(token, makers.get(token.madeBy ?? '')?.email ?? null, now)),
    next_cursor: nextCursor(
      'tokens',
      tokens.map(({ id }) => id),
      limit,
    ),
  };
};

export const revokeToken: Handler<'revokeToken'> = ({ store }, { params, viewer }) =>
  store.write(async (tx) => {
    const where = { id: params.token_id, teamName: params.team };
    await revoke(tx, (await tx.prisma.teamToken.findUnique({ where })) ?? refuse('not_found'), actorOf(viewer));
  });

export async function revoke(tx: Tx, { id, teamName, revokedAt }: TeamToken, actor: Actor): Promise<void> {
  if (revokedAt !== null) return;
  await tx.prisma.teamToken.update({ where: { id }, data: { revokedAt: tx.now } });
  const { ownerId } = await requireTeam(tx, teamName);
  await recordEvent(tx, { type: 'token.revoked', actor, ownerId, data: { token_id: id } });
}

export function workingTokens(now: number): Prisma.TeamTokenWhereInput {
  return { revokedAt: null, OR: [{ expiresAt: null }, { expiresAt: { gt: now } }] };
}

export function tokenRecord(token: TeamToken, makerEmail: string | null, now: number): TokenRecord {
  return {
    token_id: token.id,
    untrusted_label: token.label as UntrustedText | null,
    scopes: token.scopes.split(' ') as TokenScope[],
    state: tokenState(token, now),
    made_by: token.madeBy,
    untrusted_maker_email: makerEmail as UntrustedText | null,
    created_at: toTimestamp(token.createdAt),
    expires_at: toTimestamp(token.expiresAt),
    last_used_at: toTimestamp(token.lastUsedAt),
  };
}

function issueToken(
  { store, keyring }: Context,
  call: Call<'createToken'> | Call<'createTeamToken'>,
): Promise<NewToken> {
  const { scopes, label, expires_in_days: days = DEFAULT_LIFETIME_DAYS } = call.body;
  return store.write(async (tx) => {
    const { prisma, now } = tx;
    const { name: teamName, ownerId } = await requireTeam(tx, call.params.team);
    const working = await prisma.teamToken.count({ where: { teamName, ...workingTokens(now) } });
    if (working >= MOST_WORKING) throw new Refusal('too_many_tokens');

    const token = TEAM_TOKEN_PREFIX + newToken();
    const { id, expiresAt } = await prisma.teamToken.create({
      data: {
        id: tx.newId('tok'),
        hash: keyring.hash('team-token', token),
        teamName,
        scopes: scopes.join(' '),
        label,
        madeBy: tx.actorId,
        createdAt: now,
        expiresAt: days && now + days * DAY_S,
      },
    });
    await recordEvent(tx, { type: 'token.created', actor: actorOf(call.viewer), ownerId, data: { token_id: id } });
    return { token, token_id: id, scopes, expires_at: toTimestamp(expiresAt) };
  });
}
