import { readFileSync } from 'node:fs';
import { DAY_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { newWallet } from '../../stand-ins/chain.ts';
import { codeOf } from '../../support/index.ts';
import {
  addDomain,
  addWallet,
  newGitHubUser,
  owned,
  postBy,
  recover,
  sharedVrai,
  signInWithWallet,
  steppedUp,
  throughGitHub,
} from './support.ts';

const vrai = sharedVrai();

const models = readFileSync(new URL('../../../server/prisma/models.prisma', import.meta.url), 'utf8');
const TABLES = [...models.matchAll(/^model (\w+)/gm)].map(([, name]) => name);

async function tablesHolding(text) {
  const holding: string[] = [];
  for (const table of TABLES) {
    const rows = await vrai.context.store.read.prisma.$queryRawUnsafe(`SELECT * FROM "${table}"`);
    if (rows.flatMap(Object.values).join().toLowerCase().includes(text.toLowerCase())) holding.push(table);
  }
  return holding;
}

test("deleting an owner leaves none of the person's data in any table", async () => {
  const deleted = await vrai.claimed(undefined, 'Leaving_Person');
  const released = await vrai.claimed(undefined, 'Leaving_Person');
  const owner = await vrai.strongOwnerOf(deleted);
  const [user, unproven] = [{ id: 918_273_645, login: 'leaving-login' }, newWallet()];
  await throughGitHub(vrai, owner, 'proof', user);
  await owner.setWebhook({ url: `${vrai.url}/hook` });
  const wallet = await addWallet(owner);
  const { domain } = await addDomain(vrai, owner);
  await steppedUp(vrai, deleted);
  await recover(vrai, deleted);
  await vrai.operator.createRecoveryLink(deleted.id);
  await owner.startWallet({ address: unproven.address, purpose: 'proof' });
  await vrai.client().startWallet({ address: wallet.address, purpose: 'sign_in' });
  const { owner_id: ownerId } = await owner.getOwner();

  const personal = [
    'Leaving_Person',
    user.login,
    `${user.id}`,
    wallet.address,
    unproven.address,
    domain,
    deleted.postId,
  ];
  for (const text of personal) expect(await tablesHolding(text), text).not.toEqual([]);
  await owner.deleteAgent(deleted.id);
  expect(await codeOf(owner.deleteOwner())).toBe('owner_has_agents');
  await owner.releaseAgent(released.id);
  await owner.deleteOwner();

  for (const text of personal) expect(await tablesHolding(text), text).toEqual([]);
  expect(await tablesHolding(ownerId)).toEqual(['Event']);
  const events = await vrai.context.store.read.prisma.event.findMany({ where: { subjectId: ownerId } });
  expect(events.map(({ body }) => JSON.parse(body).type)).toEqual(['owner.deleted']);
  expect(await codeOf(owner.getOwner())).toBe('session_required');
});

test("a deleted owner's identities sign nobody in, and are free to be proven again", async () => {
  const { agent, owner } = await owned(vrai);
  const [wallet, user] = [await addWallet(owner), newGitHubUser()];
  await throughGitHub(vrai, owner, 'proof', user);
  await owner.deleteAgent(agent.id);
  await (await signInWithWallet(vrai, wallet)).deleteOwner();

  expect(await codeOf(owner.getOwner())).toBe('session_required');
  expect(await throughGitHub(vrai, vrai.client(), 'sign_in', user)).toBe('unknown_identity');
  const returned = await vrai.strongOwnerOf(await vrai.claimed(undefined, agent.author));
  await addWallet(returned, wallet);
  expect((await returned.getOwner()).proofs).toMatchObject([{ type: 'wallet' }]);
});

test.each(['deleteAgent', 'releaseAgent'])(
  'an owner who came by a link deletes their record after %s',
  async (action) => {
    const [first, last] = [
      await vrai.claimed(undefined, `By_${action}`),
      await vrai.claimed(undefined, `By_${action}`),
    ];
    const early = await steppedUp(vrai, first);
    await early[action](first.id);
    expect(await codeOf(early.getOwner())).toBe('session_required');
    const owner = await steppedUp(vrai, last);
    await owner[action](last.id);
    await owner.deleteOwner();
    expect(await tablesHolding(last.author)).toEqual([]);
  },
);

test('an owner with no agent left gets back in by a recovery under their X handle', async () => {
  const { agent, owner } = await owned(vrai);
  const browser = vrai.client();
  const start = () => browser.startRecovery({ x_handle: `@${agent.author.toUpperCase()}` });
  expect(await codeOf(start())).toBe('not_found');
  await owner.deleteAgent(agent.id);
  const { post_text: text } = await start();
  expect(await browser.verifyRecovery(postBy(vrai, 'Somebody_Else', text))).toMatchObject({
    reason: 'author_mismatch',
  });
  await browser.verifyRecovery(postBy(vrai, agent.author, text));
  vrai.clock.advance(DAY_S);
  await browser.completeRecovery();
  await browser.deleteOwner();
  expect(await codeOf(start())).toBe('not_found');
});

test('the operator finds and deletes an owner, once no agent is left', async () => {
  const agent = await vrai.register();
  await vrai.operator.approveClaim(agent.claim.code, { owner_name: 'Harbour Office' });
  const owner = await vrai.strongOwnerOf(agent);
  const { owner_id: id } = await owner.getOwner();
  const found = async () => (await vrai.operator.listOwnersWithoutAgents({ name: 'HARBOUR office' })).owners;
  expect(await found()).toEqual([]);
  expect(await codeOf(vrai.operator.deleteAnyOwner(id))).toBe('owner_has_agents');

  await owner.deleteAgent(agent.id);
  expect(await found()).toMatchObject([{ owner_id: id, owner_x: null, untrusted_name: 'harbour office' }]);
  await vrai.operator.deleteAnyOwner(id);
  expect(await tablesHolding('harbour office')).toEqual([]);
  expect(await codeOf(vrai.operator.deleteAnyOwner(id))).toBe('not_found');
});
