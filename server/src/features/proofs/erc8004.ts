import { coveredAgent } from '../../access/agents.ts';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { Refusal, refuse, unavailable } from '../../core/refusal.ts';
import type { Proof } from '../../storage/db.ts';
import { changeOwnAgent } from '../owners/manage-agents.ts';
import { erc8004Url } from '../views/agent.ts';
import { addProof, dropProof, findProof, NO_LONGER_HOLDS, ownersProof, withdrawProof } from './proofs.ts';

export const proveErc8004: Handler<'proveErc8004'> = async (context, call) => {
  const { read } = context.store;
  const { session } = call.viewer;
  const { id: agentId } = await coveredAgent(read, call.viewer, call.params.agent_id);
  if (!context.settings.VRAI_CHAIN_RPC_URL) throw new Refusal('method_unavailable');
  const wallet = (await ownersProof(read, session.ownerId, 'wallet')) ?? refuse('wallet_required');

  const identity = registryPrefix(context) + call.body.token_id;
  const holds = await tokenHolds(context, { identity, agentId }, wallet.identity);
  if (holds === null) throw unavailable();
  if (!holds) throw new Refusal('token_mismatch');
  await changeOwnAgent(context, call, async (tx) => {
    if ((await ownersProof(tx, session.ownerId, 'wallet'))?.identity !== wallet.identity)
      throw new Refusal('token_mismatch');
    // A token has one URI, so the chain has just said no to any other agent that it was linked to.
    const earlier = await findProof(tx, 'erc8004', identity);
    if (earlier && earlier.agentId !== agentId) await dropProof(tx, earlier, NO_LONGER_HOLDS);
    await addProof(tx, session, { type: 'erc8004', identity, agentId });
  });
};

export const removeErc8004: Handler<'removeErc8004'> = (context, call) =>
  changeOwnAgent(context, call, async (tx, { id }) =>
    withdrawProof(
      tx,
      call.viewer.session,
      (await ownersProof(tx, call.viewer.session.ownerId, 'erc8004', id)) ?? refuse('not_found'),
    ),
  );

/** Null when the chain gives no definite answer, or the token is in a registry that this server no longer reads. */
export async function tokenHolds(
  context: Context,
  { identity, agentId }: Pick<Proof, 'identity' | 'agentId'>,
  wallet: string | undefined,
): Promise<boolean | null> {
  const prefix = registryPrefix(context);
  if (!identity.startsWith(prefix)) return null;
  const token = await context.chain.readAgentToken(identity.slice(prefix.length));
  if (token.outcome === 'silent') return null;
  // Anyone can point a token at any address, and tokens change hands, so it takes both.
  return token.outcome === 'found' && token.owner === wallet && token.uri === erc8004Url(context, agentId as string);
}

function registryPrefix({ settings }: Context): string {
  return `eip155:${settings.VRAI_CHAIN_ID}:${settings.VRAI_ERC8004_REGISTRY}:`;
}
