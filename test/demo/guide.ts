// The page beside the demo. It does what an agent, X and a DNS host would do for a real owner.

import { serve } from '../stand-ins/loopback.ts';
import { guidePage } from './guide-page.tsx';

const redirect = (location) => ({ status: 303, headers: { location }, body: '' });

export async function startGuide({ vrai, dns }, firstAgent) {
  const [stylesheet] = (await vrai.http('/')).text.match(/\/assets\/[^"]+\.css/);
  let newcomers = 0;
  let newcomer;

  const page = (notes = {}) => ({
    headers: { 'content-type': 'text/html; charset=utf-8' },
    body: guidePage({ siteUrl: vrai.url, stylesheet, operatorToken: vrai.environment.VRAI_OPERATOR_TOKEN, ...notes }),
  });

  const actions = {
    async '/claim'() {
      newcomer = await vrai.register(`newcomer-${++newcomers}-sim`, {
        description: 'A simulated agent, made for you to claim.',
      });
      await newcomer.checkIn();
      return redirect(newcomer.claim.url);
    },
    async '/owner'() {
      if (!newcomer) return page({ problem: 'Claim an agent first.' });
      return redirect((await newcomer.api.createOwnerLink()).url);
    },
    '/established-owner': async () => redirect((await vrai.operator.createRecoveryLink(firstAgent.id)).url),
    // Cookies ignore ports, so the guide can make the provider forget whoever signed in last.
    '/member': async () => ({
      status: 303,
      headers: { location: vrai.anyone.startStaffSignIn(), 'set-cookie': '_session=; Max-Age=0; Path=/' },
      body: '',
    }),
    async '/post'(form) {
      return page({
        postUrl: vrai.x.post({ author: form.get('author').trim().replace(/^@/, ''), text: form.get('text') }).url,
      });
    },
    async '/dns'(form) {
      dns.setTxt(form.get('name').trim(), form.get('value').trim());
      return page({ recordAdded: true });
    },
  };

  return serve(async ({ method, url, body }) => {
    // The guide borrows the site's look. A browser takes fonts only from the page's own origin.
    if (url.pathname.startsWith('/assets/')) {
      const asset = await fetch(vrai.url + url.pathname);
      return {
        headers: { 'content-type': asset.headers.get('content-type') },
        body: Buffer.from(await asset.arrayBuffer()),
      };
    }
    const action = method === 'POST' && actions[url.pathname];
    return action ? action(new URLSearchParams(body)).catch((error) => page({ problem: error.message })) : page();
  });
}
