// What the tests of owners, proofs and alerts share.

import { DAY_S, toTimestamp } from '@vrai/sdk';
import { afterAll, beforeAll } from 'vitest';
import { newWallet } from '../../stand-ins/chain.ts';
import { startDns } from '../../stand-ins/dns.ts';
import { startGitHub } from '../../stand-ins/github.ts';
import { openVrai } from '../../support/index.ts';

let count = 0;

export const settingsFor = (github, dns) => ({
  VRAI_GITHUB_CLIENT_ID: github.clientId,
  VRAI_GITHUB_CLIENT_SECRET: github.clientSecret,
  VRAI_GITHUB_URL: github.webUrl,
  VRAI_GITHUB_API_URL: github.apiUrl,
  VRAI_DNS_SERVERS: dns.server,
  VRAI_ALLOWED_INTERNAL_HOSTS: 'localhost',
});

/**
 * One server for a file, with stand-ins for GitHub and DNS. Its tests make their own agents and count time from
 * the present, so each may move the clock forward.
 */
export function sharedVrai(moreSettings = async () => ({})) {
  const vrai = Object.create(null);
  beforeAll(async () => {
    const [github, dns] = await Promise.all([startGitHub(), startDns()]);
    const env = { ...settingsFor(github, dns), ...(await moreSettings()) };
    Object.setPrototypeOf(Object.assign(vrai, { github, dns }), await openVrai({ env }));
  });
  afterAll(() => Promise.all([vrai.close(), vrai.github.close(), vrai.dns.close()]));
  return vrai;
}

export const fromNow = (vrai, seconds = 0) => toTimestamp(vrai.clock.now() + seconds);

/** A claimed agent, and a browser with a strong proof over all its owner's agents. */
export async function owned(vrai) {
  const agent = await vrai.claimed();
  return { agent, owner: await vrai.strongOwnerOf(agent) };
}

/** Signed in by the agent's link, then made strong by a post. */
export async function steppedUp(vrai, agent) {
  const browser = await vrai.ownerOf(agent);
  await vrai.stepUp(browser, agent.author);
  return browser;
}

export async function runJobsAfter(vrai, seconds = DAY_S) {
  vrai.clock.advance(seconds);
  await vrai.operator.runJobs();
}

export function postBy(vrai, author, text, details = {}) {
  return { post_url: vrai.x.post({ author, text, ...details }).url, x_handle: author };
}

/** Starts a recovery in a new browser, and submits the post. */
export async function recover(vrai, agent, author = agent.author) {
  const browser = vrai.client();
  const { post_text: text } = await browser.startRecovery({ agent: agent.handle });
  return { browser, recovery: await browser.verifyRecovery(postBy(vrai, author, text)) };
}

export async function signedBy(wallet, browser, purpose) {
  const { nonce, message } = await browser.startWallet({ address: wallet.address, purpose });
  return { nonce, signature: await wallet.sign(message) };
}

export async function addWallet(browser, wallet = newWallet()) {
  await browser.proveWallet(await signedBy(wallet, browser, 'proof'));
  return wallet;
}

export async function signInWithWallet(vrai, wallet) {
  const browser = vrai.client();
  await browser.signInWithWallet(await signedBy(wallet, browser, 'sign_in'));
  return browser;
}

export const newGitHubUser = () => ({ id: 7000 + ++count, login: `octo-${count}` });

/** Goes to GitHub as `user`, and gives the query that GitHub sends the browser back with. */
export async function visitGitHub(vrai, browser, purpose, user) {
  await browser.startGitHub({ purpose });
  const { response } = await browser.raw.GET('/owner/github/authorize');
  vrai.github.signInAs(user);
  return Object.fromEntries((await vrai.github.authorize(response.headers.get('location'))).searchParams);
}

/** Gives what the owner page is told. */
export async function returnFromGitHub(browser, query) {
  const { response } = await browser.raw.GET('/owner/github/callback', { params: { query } });
  return new URL(response.headers.get('location')).searchParams.get('github');
}

export async function throughGitHub(vrai, browser, purpose, user) {
  return returnFromGitHub(browser, await visitGitHub(vrai, browser, purpose, user));
}

export const newDomain = () => `owner-${++count}.example.com`;

export async function addDomain(vrai, browser, domain = newDomain()) {
  const { untrusted_record_name: name, record_value: value } = await browser.startDomainProof({ domain });
  vrai.dns.setTxt(name, value);
  await browser.proveDomain({ domain });
  return { domain, name, value };
}

/** What the public sees of an agent's proofs, and the points that they earn. */
export async function identityOf(vrai, { id }) {
  const { proofs, score } = await vrai.anyone.getAgent(id);
  return { proofs: proofs.map(({ type }) => type), points: score?.components[0].value };
}
