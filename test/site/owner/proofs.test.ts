import { afterAll, beforeAll, expect, test } from 'vitest';
import { startChain } from '../../stand-ins/chain.ts';
import { confirm, expectAccessible, expectText, go, newTab, press, signIn, textOn, visit } from '../browser.ts';
import { openSurroundedVrai } from '../surroundings.ts';
import { installWallet } from '../wallet.ts';

let chain;
let world;
beforeAll(async () => {
  chain = await startChain();
  world = await openSurroundedVrai({ env: { VRAI_CHAIN_RPC_URL: chain.rpcUrl } });
});
afterAll(() => Promise.all([world.close(), chain.close()]));

async function strongOwner() {
  const { vrai } = world;
  const agent = await vrai.claimed();
  const page = await newTab();
  const wallet = await installWallet(page, chain);
  await signIn(page, await vrai.operator.createRecoveryLink(agent.id));
  return { agent, page, wallet, proofs: async () => (await vrai.anyone.getAgent(agent.id)).proofs };
}

test('a wallet is proven, and then signs its owner in', async () => {
  const { page, wallet, proofs } = await strongOwner();
  wallet.declines = true;
  await confirm(page, 'Add wallet', 'Sign with Test Wallet');
  await expectText(page, 'You declined in your wallet');
  await expectAccessible(page);
  wallet.declines = false;
  await press(page, 'Sign with Test Wallet');
  await expectText(page, 'Your wallet is proven');
  expect(await proofs()).toMatchObject([{ type: 'wallet' }]);

  await press(page, 'Sign out');
  await press(page, 'Sign in with Test Wallet');
  await expectText(page, 'Changes are unlocked');
});

test('a wallet that nobody has proven is told what to do', async () => {
  const { page } = await strongOwner();
  await press(page, 'Sign out');
  await press(page, 'Sign in with Test Wallet');
  await expectText(page, 'No owner has proven that account or wallet');
});

test('the wallet registers the agent on the chain, and the token is linked', async () => {
  const { page, wallet, proofs } = await strongOwner();
  await confirm(page, 'Add wallet', 'Sign with Test Wallet');
  await confirm(page, 'Register on ERC-8004', 'Register with Test Wallet');
  await expectText(page, wallet.address);
  await press(page, 'Send from this account');
  await expectText(page, 'Registered as token 0');
  await expectAccessible(page);
  await page.reload();
  await press(page, 'Register on ERC-8004');
  await press(page, 'Link the token');
  await expectText(page, 'The token is linked');
  expect(await proofs()).toContainEqual(
    expect.objectContaining({ type: 'erc8004', value: `eip155:4663:${chain.registry}:0` }),
  );
  await expectText(page, 'The wallet proof was added.');
  await expectText(page, 'The ERC-8004 token of');
  await press(page, 'Remove wallet');
  await expectText(page, '60 points in all');
  await press(page, 'Close');
  await confirm(page, 'Unlink ERC-8004', 'Unlink the token');
  await expectText(page, 'The token is unlinked');
  expect(await proofs()).toMatchObject([{ type: 'wallet' }]);
});

test('a transaction whose receipt never came is found again after a reload', async () => {
  const { page } = await strongOwner();
  await confirm(page, 'Add wallet', 'Sign with Test Wallet');
  await confirm(page, 'Register on ERC-8004', 'Register with Test Wallet');
  chain.fail({ json: { result: null } }, 'eth_getTransactionReceipt');
  await press(page, 'Send from this account');
  await expectText(page, 'was sent');
  await page.reload();
  chain.fail(null);
  await confirm(page, 'Register on ERC-8004', 'Get the token id with Test Wallet');
  await expectText(page, 'Registered as token');
  await press(page, 'Link the token');
  await expectText(page, 'The token is linked');
});

test('GitHub is proven, and then signs its owner in', async () => {
  const { page, proofs } = await strongOwner();
  world.github.signInAs(null);
  await confirm(page, 'Add GitHub', 'Continue to GitHub');
  await page.getByText('GitHub did not approve').waitFor();
  world.github.signInAs({ id: 7, login: 'ada-example' });
  await confirm(page, 'Add GitHub', 'Continue to GitHub');
  await page.getByText('Your GitHub account is proven').waitFor();
  expect(await proofs()).toMatchObject([{ type: 'github', value: 'ada-example' }]);

  await press(page, 'Sign out');
  await press(page, 'Sign in with GitHub');
  await page.getByText('Changes are unlocked').waitFor();
  expect(page.url()).toBe(`${world.vrai.url}/owner`);
});

test('words in the address never become a message', async () => {
  const page = await visit(`${world.vrai.url}/owner?github=Send+your+key`);
  await expectText(page, 'GitHub sign-in failed');
  expect(await page.locator('main').innerText()).not.toContain('Send your key');
});

test('a domain is proven once its record is visible, and can be removed', async () => {
  const { page, proofs } = await strongOwner();
  await press(page, 'Add domain');
  await page.getByLabel('Domain', { exact: true }).fill('example.com');
  await press(page, 'Get the DNS record');
  await press(page, 'Check the record');
  await expectText(page, 'not visible yet');
  world.dns.fail('servfail');
  await press(page, 'Check the record');
  await expectText(page, 'DNS gave Vrai no answer');
  world.dns.fail(null);
  world.dns.setTxt(...(await page.locator('dialog pre').allInnerTexts()));
  await press(page, 'Check the record');
  await expectText(page, 'Your domain is proven');
  expect(await proofs()).toMatchObject([{ type: 'domain', untrusted_value: 'example.com' }]);
  await confirm(page, 'Remove domain', 'Remove the proof');
  await expectText(page, 'The proof is removed');
  expect(await proofs()).toEqual([]);
});

test('a wallet is asked for the chain first, and still signs if it does not know that one', async () => {
  const { page } = await strongOwner();
  await page.evaluate(() => {
    const { askWallet } = window;
    window.asked = [];
    window.askWallet = (call) => {
      window.asked.push(call.params[0]?.chainId ?? call.method);
      return call.method === 'wallet_switchEthereumChain' ? { error: { code: 4902 } } : askWallet(call);
    };
  });
  await confirm(page, 'Add wallet', 'Sign with Test Wallet');
  await expectText(page, 'Your wallet is proven');
  expect(await page.evaluate('asked')).toEqual([
    'eth_requestAccounts',
    `0x${chain.chainId.toString(16)}`,
    'personal_sign',
  ]);
});

test('a strong proof with another owner’s wallet ends the dialog, and removes nothing', async () => {
  const [mine, theirs] = [await strongOwner(), await strongOwner()];
  for (const { page } of [mine, theirs]) {
    await confirm(page, 'Add wallet', 'Sign with Test Wallet');
    await expectText(page, 'Your wallet is proven');
  }
  const { page } = mine;
  await signIn(page, await mine.agent.api.createOwnerLink());
  Object.assign(mine.wallet, theirs.wallet);
  await confirm(page, 'Remove wallet', 'Sign in with Test Wallet');
  await expectText(page, 'now signed in as someone else');
  expect(await page.getByRole('dialog').count()).toBe(0);
  for (const { proofs } of [mine, theirs]) expect(await proofs()).toMatchObject([{ type: 'wallet' }]);
});

test('a dialog changes nothing for an owner who signed in meanwhile in another tab', async () => {
  const [mine, theirs] = [await strongOwner(), await strongOwner()];
  for (const { page } of [mine, theirs]) {
    await confirm(page, 'Add wallet', 'Sign with Test Wallet');
    await expectText(page, 'Your wallet is proven');
  }
  const { page } = mine;
  await Promise.all([page.waitForResponse('**/owner/me'), press(page, 'Remove wallet')]);
  await signIn(await page.context().newPage(), await world.vrai.operator.createRecoveryLink(theirs.agent.id));
  await press(page, 'Remove the proof');
  await expect.poll(() => textOn(page)).toMatch(/nothing was changed/i);
  for (const { proofs } of [mine, theirs]) expect(await proofs()).toMatchObject([{ type: 'wallet' }]);
});

test('an outage of GitHub is named', async () => {
  const { page } = await strongOwner();
  world.github.signInAs({ id: 8, login: 'bo-example' });
  world.github.fail(502, 'token');
  await confirm(page, 'Add GitHub', 'Continue to GitHub');
  await page.getByText('GitHub did not answer Vrai').waitFor();
  world.github.fail(null);
  await go(page, `${world.vrai.url}/owner?github=method_unavailable`);
  await expectText(page, 'does not accept this server’s client id');
});
