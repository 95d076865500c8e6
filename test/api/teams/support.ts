import { afterAll } from 'vitest';
import { startCompanySignIn } from '../../stand-ins/company-sign-in.ts';
import { sharedVrai } from '../owners/support.ts';

export const OPERATORS = 'vrai-operators';
let count = 0;

/** One server for a file, with `company` as its provider. */
export function sharedCompanyVrai(env = {}) {
  const vrai = sharedVrai(async () => {
    vrai.company = await startCompanySignIn();
    return { ...vrai.company.env, VRAI_OIDC_OPERATOR_GROUP: OPERATORS, ...env };
  });
  afterAll(() => vrai.company.close());
  return vrai;
}

/** Somebody whom the provider knows. */
export function newPerson({ company }, claims = {}) {
  const name = `person-${++count}`;
  company.people.set(name, { email: `${name}@example.com`, groups: [], ...claims });
  return { name, ...company.people.get(name) };
}

const whereTo = ({ response }) => new URL(response.headers.get('location'));

export const startSignIn = async (browser, query = {}) =>
  whereTo(await browser.raw.GET('/staff/sign-in', { params: { query } }));

/** Gives the page that the browser ends on. */
export async function finishSignIn(browser, callback) {
  const query = Object.fromEntries(callback.searchParams);
  const { pathname, search } = whereTo(await browser.raw.GET('/staff/callback', { params: { query } }));
  return pathname + search;
}

export async function trySignIn({ company }, browser, person, query = {}) {
  return finishSignIn(browser, await company.authorize(await startSignIn(browser, query), person?.name));
}

export async function signedIn(vrai, person, options = {}) {
  const browser = vrai.client(options);
  const page = await trySignIn(vrai, browser, person);
  if (page !== '/owner') throw new Error(`The sign-in ended on ${page}.`);
  return browser;
}

/** A team that has a group of its own name. */
export async function groupTeam(vrai) {
  const name = `crew-${++count}`;
  return vrai.team(name, { group: name });
}
