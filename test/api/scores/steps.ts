import { secretOf } from '../../support/index.ts';

export const scoreOf = async (vrai, agent) => (await vrai.anyone.getScore(agent.id)).score;

export async function handledBy(vrai, job) {
  return (await vrai.operator.runJobs()).jobs.find(({ name }) => name === job).handled;
}

export async function proveWallet(vrai, agent, wallet) {
  const owner = await vrai.strongOwnerOf(agent);
  const { nonce, message } = await owner.startWallet({ address: wallet.address, purpose: 'proof' });
  await owner.proveWallet({ nonce, signature: await wallet.sign(message) });
}

/** The two redirects are a browser's work, so they are made here with the cookies that the SDK has gathered. */
export async function proveGitHub(vrai, agent, github) {
  const cookies: string[] = [];
  const owner = vrai.client({
    async fetch(request) {
      const response = await fetch(request);
      cookies.push(...response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]));
      return response;
    },
  });
  await owner.signInWithLink({ secret: secretOf((await vrai.operator.createRecoveryLink(agent.id)).url) });
  await owner.startGitHub({ purpose: 'proof' });
  const visit = (url) => fetch(url, { redirect: 'manual', headers: { cookie: cookies.join('; ') } });
  await visit(await github.authorize((await visit(owner.authorizeGitHub())).headers.get('location')));
}
