import type { Context as KoaContext } from 'koa';
import { admitAgent, admitSession, keyWorks, sessionHashOf } from '../access/credentials.ts';
import type { AgentViewer, Viewer } from '../access/viewer.ts';
import type { AnyCall } from '../call.ts';
import type { Context } from '../context.ts';
import { sameSecret } from '../core/keyring.ts';
import { Refusal } from '../core/refusal.ts';
import { findAgentByKeyHash, noteFirstUse } from '../storage/lookups.ts';

type Arrival = Omit<AnyCall, 'viewer'>;

const ANONYMOUS: Viewer = { kind: 'anonymous' };

/** Finds out who is calling, among the viewers that the operation allows, and counts the call against their limits. */
export async function authenticate(context: Context, ctx: KoaContext, call: Arrival): Promise<Viewer> {
  const { operation, address } = call;
  const allows = (kind: Viewer['kind']): boolean => (operation.viewers as readonly string[]).includes(kind);
  const takesBearer = allows('agentKey') || allows('operatorToken');
  // A bearer token that was sent has to hold, even where none is needed: nobody is anonymous by mistake.
  if (takesBearer && (ctx.req.headers.authorization || !(allows('anonymous') || allows('ownerSession')))) {
    const token = /^bearer +(\S+)$/i.exec(ctx.req.headers.authorization ?? '')?.[1] ?? '';
    if (allows('operatorToken') && sameSecret(token, context.operatorToken)) return { kind: 'operatorToken' };
    return token && allows('agentKey') ? authenticateAgent(context, token, call) : fail(context, call);
  }

  if (operation.usesCookies && operation.method !== 'GET' && ctx.get('origin') !== context.publicUrl) {
    throw new Refusal('forbidden');
  }
  context.limits.spend(operation.limits, address);
  if (!allows('ownerSession')) return ANONYMOUS;
  try {
    const session = await admitSession(
      context.store.read,
      sessionHashOf(context, call),
      operation.strongProof,
      call.now,
    );
    return { kind: 'ownerSession', session };
  } catch (error) {
    // A browser goes on sending a cookie whose session has ended.
    if (allows('anonymous') && error instanceof Refusal) return ANONYMOUS;
    throw error;
  }
}

async function authenticateAgent(context: Context, key: string, call: Arrival): Promise<AgentViewer> {
  const { operation, now } = call;
  const keyHash = context.keyring.hash('api-key', key);
  const agent = await findAgentByKeyHash(context.store.read, keyHash);
  if (!agent || !keyWorks(agent, keyHash, operation, now)) fail(context, call);
  if (agent.retryHash && agent.keyHash === keyHash) await noteFirstUse(context.store, keyHash);
  context.limits.spend(operation.limits, `${agent.id}:${agent.keyEpoch}`);
  const viewer: AgentViewer = { kind: 'agentKey', agent, keyHash };
  admitAgent(agent, { viewer, operation }, now);
  return viewer;
}

function fail({ limits }: Context, { address }: Arrival): never {
  limits.spend(['failed_authentication'], address);
  throw new Refusal('invalid_key');
}
