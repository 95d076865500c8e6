import { admitSession } from '../../access/credentials.ts';
import type { AnyCall, Call, Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { newToken } from '../../core/ids.ts';
import { sameSecret } from '../../core/keyring.ts';
import { Refusal, refuse, unavailable } from '../../core/refusal.ts';
import type { GitHubClient } from '../../outbound/github.ts';
import type { Challenge } from '../../storage/db.ts';
import { ownerChanged } from '../derived/refresh.ts';
import { startSession } from '../sessions/sessions.ts';
import { CHALLENGE_LIFETIME_S, openChallenge, readChallenge, useChallenge } from './challenges.ts';
import { addProof, findProof } from './proofs.ts';

export const startGitHub: Handler<'startGitHub'> = async (context, call) => {
  requireGitHub(context);
  const token = newToken();
  await openChallenge(context, call, `github:${token}`, call.body);
  call.cookies.set('vrai_github', token, CHALLENGE_LIFETIME_S);
};

export const authorizeGitHub: Handler<'authorizeGitHub'> = async (context, call) => ({
  location: requireGitHub(context).authorizeUrl(await browsersFlow(context, call)),
});

/** A person's browser lands here, so a refusal is told to the owner page instead of being answered as JSON. */
export const finishGitHub: Handler<'finishGitHub'> = async (context, call) => {
  const result = await finish(context, call).catch((error) => {
    if (error instanceof Refusal) return error.code;
    throw error;
  });
  return { location: `${context.publicUrl}/owner?github=${result}` };
};

async function finish(context: Context, call: Call<'finishGitHub'>): Promise<'signed_in' | 'proven' | 'denied'> {
  const github = requireGitHub(context);
  const { code, state = '', iss = github.issuer } = call.query;
  const flow = await browsersFlow(context, call);
  if (!sameSecret(state, flow.state) || iss !== github.issuer) throw new Refusal('forbidden');
  // Used up before GitHub is called, so that one start can never cause more than one call.
  await context.store.writeKeepingCache((tx) => useChallenge(tx, flow.challenge));
  call.cookies.clear('vrai_github');
  if (!code) return 'denied';

  const user = await github.identify({ code, ...flow });
  if (user.outcome === 'silent') throw unavailable();
  if (user.outcome === 'misconfigured') {
    context.log.error({ remedy: user.remedy }, "GitHub does not accept this server's settings");
    throw new Refusal('method_unavailable');
  }
  if (user.outcome === 'refused') return 'denied';
  const { id: identity, login } = user;
  const { sessionHash } = flow.challenge;
  return context.store.write(async (tx) => {
    if (sessionHash)
      await addProof(tx, await admitSession(tx, sessionHash, true, tx.now), { type: 'github', identity, login });
    const { ownerId, login: knownLogin } = (await findProof(tx, 'github', identity)) ?? refuse('unknown_identity');
    if (knownLogin !== login) {
      await tx.prisma.proof.updateMany({ where: { type: 'github', identity }, data: { login } });
      await ownerChanged(tx, ownerId);
    }
    if (sessionHash) return 'proven';
    await startSession(context, tx, call, { ownerId, by: 'github' });
    return 'signed_in';
  });
}

/** State and verifier are derived from the cookie, which binds them to the browser without storing either. */
async function browsersFlow(
  context: Context,
  { cookies, now }: AnyCall,
): Promise<{ challenge: Challenge; redirectUri: string; state: string; verifier: string }> {
  const token = cookies.get('vrai_github') ?? '';
  return {
    challenge: await readChallenge(context, context.store.read, `github:${token}`, now),
    redirectUri: `${context.publicUrl}/api/v1/owner/github/callback`,
    state: context.keyring.hash('oauth-state', token),
    verifier: context.keyring.hash('oauth-verifier', token),
  };
}

function requireGitHub({ github }: Context): GitHubClient {
  return github ?? refuse('method_unavailable');
}
