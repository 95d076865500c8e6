import { onTestFinished } from 'vitest';
import { OPERATORS } from '../api/teams/support.ts';
import { startCompanySignIn } from '../stand-ins/company-sign-in.ts';
import { startVrai } from '../support/index.ts';
import { expectText, follow, press, visit } from './browser.ts';

const PEOPLE = { ada: ['payments'], bo: ['payments', 'support'], olu: [OPERATORS], stranger: [] };

/** A server with a provider, its people, and the teams `payments` and `support`. The provider keeps real time. */
export async function startCompanyVrai(env = {}) {
  const company = await startCompanySignIn();
  onTestFinished(() => company.close());
  for (const [name, groups] of Object.entries(PEOPLE))
    company.people.set(name, { email: `${name}@example.com`, groups });
  const vrai = await startVrai({ start: 'real', env: { ...company.env, VRAI_OIDC_OPERATOR_GROUP: OPERATORS, ...env } });
  const payments = await vrai.team('payments', { group: 'payments' });
  const support = await vrai.team('support', { group: 'support' });
  return { vrai, company, payments, support };
}

export async function signInAs(page, name, link = 'Sign in with your company') {
  await follow(page, link);
  await press(page, `${name}@example.com`);
  return page;
}

export async function openTeamPage(vrai, name, options = {}) {
  const page = await signInAs(await visit(`${vrai.url}/owner`, options), name);
  await expectText(page, 'slots used');
  return page;
}

/** The handles in the fleet's table. */
export const handlesOn = (page) => page.locator('.fleet > tbody > tr:not(.details) .agent-name a').allInnerTexts();

/** Takes the secret that is shown once off the page. */
export async function takeSecret(page) {
  const secret = await page.locator('.result pre').innerText();
  await press(page, 'I have saved it');
  return secret;
}
