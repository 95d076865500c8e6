// The page beside the demo. It does what an agent, X and a DNS host would do for a real owner.

import { serve } from '../stand-ins/loopback.ts';
import { guidePage } from './guide-page.tsx';

const redirect = (location) => ({ status: 303, headers: { location }, body: '' });

export async function startGuide({ vrai, dns }, firstAgent) {
  const site = await vrai.http('/');
  const stylesheet = (await vrai.http(site.text.match(/\/assets\/[^"]+\.css/)[0])).text;
  let newcomers = 0;
  let newcomer;

  const page = (notes = {}) => ({
    headers: { 'content-type': 'text/html; charset=utf-8' },
    body: guidePage({ siteUrl: vrai.url, operatorToken: vrai.environment.VRAI_OPERATOR_TOKEN, ...notes }),
  });

  const actions = {
    async '/claim'() {
      newcomer = await vrai.register(`sim-newcomer-${++newcomers}`, {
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
    if (url.pathname === '/site.css') return { headers: { 'content-type': 'text/css' }, body: stylesheet };
    if (url.pathname.startsWith('/assets/')) return 404;
    const action = method === 'POST' && actions[url.pathname];
    return action ? action(new URLSearchParams(body)).catch((error) => page({ problem: error.message })) : page();
  });
}
