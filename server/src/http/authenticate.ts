import { MINUTE_S } from '@vrai/sdk';
import type { Context as KoaContext } from 'koa';
import { admitAgent, keyWorks, sessionHashOf } from '../access/credentials.ts';
import { viewerOfSession } from '../access/sessions.ts';
import { isInsider, tokenAllows, tokenState } from '../access/teams.ts';
import type { Viewer } from '../access/viewer.ts';
import type { AnyCall } from '../call.ts';
import type { Context } from '../context.ts';
import { TEAM_TOKEN_PREFIX } from '../core/ids.ts';
import { sameSecret } from '../core/keyring.ts';
import { Refusal } from '../core/refusal.ts';
import { findAgentByKeyHash, findTeamToken, noteFirstUse, noteTokenUse } from '../storage/lookups.ts';

export type Arrival = Omit<AnyCall, 'viewer'>;

const ANONYMOUS: Viewer = { kind: 'anonymous' };

/** Finds out who is calling, among the viewers that the operation allows, and counts the call against their limits. */
export function authenticate(context: Context, ctx: KoaContext, call: Arrival): Promise<Viewer> {
  return (call.operation.isRegistryRead ? admitReader : admitCaller)(context, ctx, call);
}

/** Whose limits and turns a call counts against. */
export function callerOf({ viewer, address }: Pick<AnyCall, 'viewer' | 'address'>): string {
  if (viewer.kind === 'agentKey') return `${viewer.agent.id}:${viewer.agent.keyEpoch}`;
  if (viewer.kind === 'teamToken') return viewer.token.id;
  if (viewer.kind === 'ownerSession') return viewer.member ? viewer.session.tokenHash : address;
  return viewer.kind === 'anonymous' ? address : 'operator';
}

/** A public registry needs no credential, so there one that does not hold is simply ignored. */
async function admitReader(context: Context, ctx: KoaContext, call: Arrival): Promise<Viewer> {
  const { limits, settings } = context;
  const isPrivate = settings.VRAI_ACCESS === 'private';
  const token = bearerOf(ctx);
  let viewer: Viewer | undefined;
  if (token) viewer = await identifyBearer(context, token, call);
  else if (isPrivate && call.cookies.get('vrai_session')) viewer = await optional(identifySession(context, ctx, call));
  if (viewer?.kind === 'teamToken' && !tokenAllows(viewer.token, call.operation.scope, undefined)) viewer = undefined;

  if (viewer && (!isPrivate || isInsider(viewer))) {
    limits.spend(['reader'], callerOf({ viewer, address: call.address }));
    return viewer;
  }
  limits.spend(isPrivate && token ? ['failed_authentication'] : call.operation.limits, call.address);
  if (isPrivate) throw new Refusal('authentication_required');
  return ANONYMOUS;
}

async function admitCaller(context: Context, ctx: KoaContext, call: Arrival): Promise<Viewer> {
  const { operation, address, now } = call;
  const allows = (kind: Viewer['kind']): boolean => (operation.viewers as readonly string[]).includes(kind);
  const takesBearer = allows('agentKey') || allows('teamToken') || allows('operatorToken');
  const hasSession = (allows('ownerSession') || allows('operatorSession')) && call.cookies.get('vrai_session');

  // A bearer token that was sent has to hold, even where none is needed: nobody is anonymous by mistake.
  if (takesBearer && (bearerOf(ctx) || !(hasSession || allows('anonymous')))) {
    const viewer = await identifyBearer(context, bearerOf(ctx), call);
    if (!viewer) {
      context.limits.spend(['failed_authentication'], address);
      throw new Refusal('invalid_key');
    }
    context.limits.spend(operation.limits, callerOf({ viewer, address }));
    if (viewer.kind === 'agentKey') admitAgent(viewer.agent, { viewer, operation }, now);
    if (viewer.kind === 'teamToken' && !tokenAllows(viewer.token, operation.scope, ctx.params?.team)) {
      throw new Refusal('forbidden');
    }
    return viewer;
  }

  if (operation.usesCookies && operation.method !== 'GET' && ctx.get('origin') !== context.publicUrl) {
    throw new Refusal('forbidden');
  }
  context.limits.spend(operation.limits, address);
  if (!allows('anonymous')) return identifySession(context, ctx, call);
  if (context.settings.VRAI_ACCESS === 'private' && !operation.isOpen) throw new Refusal('authentication_required');
  return (hasSession && (await optional(identifySession(context, ctx, call)))) || ANONYMOUS;
}

/** Undefined unless the token is one that works, and is of a kind that the operation takes. */
async function identifyBearer(
  context: Context,
  token: string,
  { operation, now }: Arrival,
): Promise<Viewer | undefined> {
  const { keyring, store, log } = context;
  const viewers: readonly string[] = operation.viewers;
  if (token.startsWith(TEAM_TOKEN_PREFIX) && viewers.includes('teamToken')) {
    const found = await findTeamToken(context, token);
    if (!found || tokenState(found, now) !== 'active') return undefined;
    if (Math.abs(now - (found.lastUsedAt ?? 0)) >= MINUTE_S) {
      // A read must not fail with a full disk.
      await noteTokenUse(store, found.id).catch((error) => log.warn({ error }, "could not save a token's last use"));
    }
    return { kind: 'teamToken', token: found };
  }
  if (viewers.includes('operatorToken') && sameSecret(token, context.operatorToken)) return { kind: 'operatorToken' };
  if (!token || !viewers.includes('agentKey')) return undefined;

  const keyHash = keyring.hash('api-key', token);
  const agent = await findAgentByKeyHash(store.read, keyHash);
  if (!agent || !keyWorks(agent, keyHash, operation, now)) return undefined;
  if (agent.retryHash && agent.keyHash === keyHash) await noteFirstUse(store, keyHash);
  return { kind: 'agentKey', agent, keyHash };
}

function identifySession(context: Context, ctx: KoaContext, call: Arrival): Promise<Viewer> {
  const { operation, now } = call;
  // They are not validated yet, and PostgreSQL takes no NUL.
  const named = (text: string | undefined): string | undefined => text?.replaceAll('\0', ' ') || undefined;
  const hints = {
    team: named(ctx.params?.team),
    agentId: named(ctx.params?.agent_id ?? ctx.query.agent_id?.toString()),
    preferred: ctx.get('vrai-team'),
  };
  return viewerOfSession(context, context.store.read, {
    tokenHash: sessionHashOf(context, call),
    operation,
    hints,
    now,
  });
}

/** A browser goes on sending a cookie whose session has ended. */
function optional(identifying: Promise<Viewer>): Promise<Viewer | undefined> {
  return identifying.catch((error) => (error instanceof Refusal ? undefined : Promise.reject(error)));
}

function bearerOf({ req }: KoaContext): string {
  return /^bearer +(\S+)$/i.exec(req.headers.authorization ?? '')?.[1] ?? '';
}
