import { type Purpose, toTimestamp, type WalletSignature } from '@vrai/sdk';
import { writeAsOwner } from '../../access/credentials.ts';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { newToken } from '../../core/ids.ts';
import { Refusal, refuse, unavailable } from '../../core/refusal.ts';
import type { Challenge } from '../../storage/db.ts';
import { startSession } from '../sessions/sessions.ts';
import { CHALLENGE_LIFETIME_S, openChallenge, readChallenge, useChallenge } from './challenges.ts';
import { addProof, findProof } from './proofs.ts';

const STATEMENTS: Record<Purpose, string> = {
  sign_in: 'Sign in to Vrai as the owner of your agents. This sends no transaction.',
  proof: 'Add this wallet to your Vrai owner record, so that it can sign you in. This sends no transaction.',
};

export const startWallet: Handler<'startWallet'> = async (context, call) => {
  const { purpose } = call.body;
  const address = call.body.address.toLowerCase();
  const nonce = newToken();
  const expiresAt = call.now + CHALLENGE_LIFETIME_S;
  const request = {
    address,
    origin: context.publicUrl,
    statement: STATEMENTS[purpose],
    nonce,
    issuedAt: call.now,
    expiresAt,
  };
  // Only this exact text is ever verified, so nothing in a signed message is the caller's choice but the address.
  const message = await context.chain.signInMessage(request);
  await openChallenge(context, call, `wallet:${nonce}`, { purpose, address, message });
  return { nonce, message, expires_at: toTimestamp(expiresAt) };
};

export const signInWithWallet: Handler<'signInWithWallet'> = async (context, call) => {
  const { challenge, address } = await signedChallenge(context, call.body, null, call.now);
  return context.store.write(async (tx) => {
    await useChallenge(tx, challenge);
    const { ownerId } = (await findProof(tx, 'wallet', address)) ?? refuse('unknown_identity');
    return startSession(context, tx, call, { ownerId, by: 'wallet' });
  });
};

export const proveWallet: Handler<'proveWallet'> = async (context, call) => {
  const { challenge, address } = await signedChallenge(context, call.body, call.viewer.session.tokenHash, call.now);
  await writeAsOwner(context, call, async (tx, session) => {
    await useChallenge(tx, challenge);
    await addProof(tx, session, { type: 'wallet', identity: address });
  });
};

async function signedChallenge(
  context: Context,
  { nonce, signature }: WalletSignature,
  sessionHash: string | null,
  now: number,
): Promise<{ challenge: Challenge; address: string }> {
  const challenge = await readChallenge(context, context.store.read, `wallet:${nonce}`, now);
  const { address, message } = challenge;
  if (!address || !message || challenge.sessionHash !== sessionHash) throw new Refusal('link_expired');
  const verdict = await context.chain.verifySignature({ address, message, signature });
  if (verdict === 'silent') throw unavailable();
  if (verdict === 'invalid') throw new Refusal('signature_invalid');
  return { challenge, address };
}
