import { DAY_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { newWallet } from '../../stand-ins/chain.ts';
import { codeOf, refusal, secretOf } from '../../support/index.ts';
import {
  addDomain,
  addWallet,
  fromNow,
  identityOf,
  newGitHubUser,
  owned,
  runJobsAfter,
  throughGitHub,
} from '../owners/support.ts';
import { sharedVraiWithChain } from './support.ts';

const vrai = sharedVraiWithChain();

const REGISTRY = 'eip155:4663:0x8004A169FB4a3325136EB29fA0ceB6D2e539a432';
const LINKED = { proofs: ['wallet', 'erc8004'], points: 160 };
const UNLINKED = { proofs: ['wallet'], points: 130 };

let lastId = 100;
const fileOf = ({ id }) => `${vrai.url}/api/v1/agents/${id}/erc8004.json`;
const registrationsOf = async ({ id }) => (await vrai.anyone.getErc8004File(id)).registrations;

async function withWallet() {
  const { agent, owner } = await owned(vrai);
  return { agent, owner, wallet: await addWallet(owner) };
}

async function linked(id = String(++lastId)) {
  const { agent, owner, wallet } = await withWallet();
  await vrai.chain.mint({ id, owner: wallet.address, uri: fileOf(agent) });
  await owner.proveErc8004(agent.id, { token_id: id });
  return { agent, owner, id };
}

test.each([
  ['0', 0],
  ['9007199254740991', 2 ** 53 - 1],
  ['9007199254740992', '9007199254740992'],
  [`${2n ** 256n - 1n}`, `${2n ** 256n - 1n}`],
])('token %s shows in the profile, the score and the hosted file', async (id, agentId) => {
  const { agent } = await linked(id);
  expect((await vrai.anyone.getAgent(agent.id)).proofs[1]).toEqual({
    type: 'erc8004',
    verified_at: fromNow(vrai),
    value: `${REGISTRY}:${id}`,
  });
  expect(await registrationsOf(agent)).toEqual([{ agentId, agentRegistry: REGISTRY }]);
  await runJobsAfter(vrai);
  expect(await identityOf(vrai, agent)).toEqual(LINKED);
});

test("all four proofs make 250, and only the token is the agent's own", async () => {
  const { agent, owner } = await linked();
  const sibling = await vrai.claimed(undefined, agent.author);
  await throughGitHub(vrai, owner, 'proof', newGitHubUser());
  await addDomain(vrai, owner);
  expect(await identityOf(vrai, agent)).toEqual({ proofs: ['github', 'wallet', 'domain', 'erc8004'], points: 250 });
  expect(await identityOf(vrai, sibling)).toEqual({ proofs: ['github', 'wallet', 'domain'], points: 220 });
  expect(await registrationsOf(sibling)).toEqual([]);
});

test('a token needs a proven wallet', async () => {
  const { agent, owner } = await owned(vrai);
  expect(await codeOf(owner.proveErc8004(agent.id, { token_id: '1' }))).toBe('wallet_required');
});

test("a token must exist, be the wallet's, and point at exactly the hosted file", async () => {
  const { agent, owner, wallet } = await withWallet();
  const uri = fileOf(agent);
  const prove = (id) => codeOf(owner.proveErc8004(agent.id, { token_id: `${id}` }));
  const tokens = [
    { owner: newWallet().address, uri },
    ...[`${uri}?`, `${uri}/`, uri.replace(agent.id, agent.handle), uri.toLowerCase(), ''].map((near) => ({
      uri: near,
    })),
  ];
  for (const token of tokens) {
    await vrai.chain.mint({ id: ++lastId, owner: wallet.address, ...token });
    expect(await prove(lastId), token.uri).toBe('token_mismatch');
  }
  expect(await prove(++lastId)).toBe('token_mismatch');
  expect(await prove(2n ** 256n)).toBe('token_mismatch');
  for (const spelling of ['007', '-1', '0x7', '1e3']) expect(await prove(spelling)).toBe('invalid_field');
});

test.each([
  ['sold', (id) => vrai.chain.transfer(id, newWallet().address)],
  ['pointed elsewhere', (id) => vrai.chain.setAgentURI(id, 'https://example.com/agent.json')],
  ['burnt', (id) => vrai.chain.burn(id)],
])('a token that is %s is dropped at the daily check', async (_, change) => {
  const { agent, id } = await linked();
  await change(id);
  await runJobsAfter(vrai, DAY_S - 1);
  expect(await identityOf(vrai, agent)).toEqual(LINKED);
  await runJobsAfter(vrai, 1);
  expect(await identityOf(vrai, agent)).toEqual(UNLINKED);
  expect(await registrationsOf(agent)).toEqual([]);
});

test("a token's buyer links it at once, and the seller's agent loses it", async () => {
  const [seller, buyer] = [await linked(), await withWallet()];
  await vrai.chain.transfer(seller.id, buyer.wallet.address);
  await vrai.chain.setAgentURI(seller.id, fileOf(buyer.agent));
  await buyer.owner.proveErc8004(buyer.agent.id, { token_id: seller.id });
  expect(await identityOf(vrai, buyer.agent)).toEqual(LINKED);
  expect(await identityOf(vrai, seller.agent)).toEqual(UNLINKED);
});

test.each([
  ['its removal', ({ agent, owner }) => owner.removeErc8004(agent.id), ['wallet']],
  ['the removal of the wallet', ({ owner }) => owner.removeProof('wallet'), []],
  ['a new wallet', ({ owner }) => addWallet(owner), ['wallet']],
  [
    'a release, even back to the same owner',
    async ({ agent, owner }) => {
      await owner.releaseAgent(agent.id);
      await vrai.claim({ secret: secretOf((await agent.api.getMe()).claim.url) }, agent.author);
    },
    ['wallet'],
  ],
])('the link ends, on record, with %s', async (_, change, proofs) => {
  const { agent, owner } = await linked();
  await change({ agent, owner });
  expect(await identityOf(vrai, agent)).toMatchObject({ proofs });
  const { events } = await agent.api.listMyEvents();
  expect(events.filter(({ event }) => event.type === 'proof.removed')).toMatchObject([
    { event: { data: { proof: 'erc8004' } } },
  ]);
});

test.each([
  ['an error page', 503],
  ['a web page', 'garbage'],
  ['an empty result', { json: { jsonrpc: '2.0', id: 1, result: '0x' } }],
])('%s from the chain asks for another try and drops no link', async (_, outage) => {
  const { agent, owner, id } = await linked();
  vrai.chain.fail(outage, 'eth_call');
  expect(await refusal(owner.proveErc8004(agent.id, { token_id: id }))).toMatchObject({ code: 'unavailable' });
  await runJobsAfter(vrai);
  expect(await identityOf(vrai, agent)).toEqual(LINKED);
});

test.each([
  ['no chain', { VRAI_CHAIN_RPC_URL: '' }],
  ['another chain', { VRAI_CHAIN_ID: '1' }],
])('a server that is set to %s keeps the links it has', async (_, settings) => {
  await vrai.restart({ VRAI_CHAIN_RPC_URL: vrai.chain.rpcUrl, VRAI_CHAIN_ID: '' });
  const { agent } = await linked();
  await vrai.restart(settings);
  await runJobsAfter(vrai);
  expect(await identityOf(vrai, agent)).toEqual(LINKED);
});
