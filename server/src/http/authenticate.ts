import type { Context as KoaContext } from 'koa';
import { admitAgent, admitSession, keyWorks, sessionHashOf } from '../access.ts';
import type { AgentCall, AnyCall, OwnerCall } from '../call.ts';
import type { Context } from '../context.ts';
import { sameSecret } from '../core/keyring.ts';
import { Refusal } from '../core/refusal.ts';
import { batched } from '../storage/batch.ts';
import { findAgentByKeyHash } from '../storage/lookups.ts';
import type { Store } from '../storage/store.ts';

type Caller = Partial<Pick<AgentCall, 'agent' | 'keyHash'> & Pick<OwnerCall, 'session'>>;

/** Finds out who is calling, and counts the call against their limits. */
export async function authenticate(context: Context, ctx: KoaContext, call: AnyCall): Promise<Caller> {
  const { operation, address } = call;
  if (operation.auth === 'agentKey') return authenticateAgent(context, bearerToken(ctx), call);
  if (operation.auth === 'operatorToken' && !sameSecret(bearerToken(ctx), context.operatorToken)) fail(context, call);
  if (operation.usesCookies && operation.method !== 'GET' && ctx.get('origin') !== context.publicUrl) {
    throw new Refusal('forbidden');
  }
  context.limits.spend(operation.limits, address);
  if (operation.auth !== 'ownerSession') return {};
  return {
    session: await admitSession(context.store.read, sessionHashOf(context, call), operation.strongProof, call.now),
  };
}

async function authenticateAgent(context: Context, key: string, call: AnyCall): Promise<Caller> {
  const { operation, now } = call;
  const keyHash = context.keyring.hash('api-key', key);
  const agent = key ? await findAgentByKeyHash(context.store.read, keyHash) : undefined;
  if (!agent || !keyWorks(agent, keyHash, operation, now)) fail(context, call);
  if (agent.retryHash && agent.keyHash === keyHash) await noteFirstUse(context.store, keyHash);
  context.limits.spend(operation.limits, `${agent.id}:${agent.keyEpoch}`);
  return { agent: admitAgent(agent, { keyHash, operation }, now), keyHash };
}

/** A key that has been used did arrive, so the request that issued it may no longer be repeated. */
const noteFirstUse = batched(async (store: Store, keyHashes: string[]): Promise<undefined[]> => {
  const used = keyHashes.map((keyHash) => ({ keyHash, retryHash: null }));
  await store.writeUnseen((tx) => tx.bulk.update('Agent', 'keyHash', used));
  return [];
});

function bearerToken(ctx: KoaContext): string {
  return /^bearer +(\S+)$/i.exec(ctx.req.headers.authorization ?? '')?.[1] ?? '';
}

function fail({ limits }: Context, { address }: AnyCall): never {
  limits.spend(['failed_authentication'], address);
  throw new Refusal('invalid_key');
}
