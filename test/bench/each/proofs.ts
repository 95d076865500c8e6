import {
  addWallet,
  newDomain,
  newGitHubUser,
  owned,
  returnFromGitHub,
  signedBy,
  visitGitHub,
} from '../../api/owners/support.ts';
import { newWallet } from '../../stand-ins/chain.ts';

/** Each time includes the answer of a stand-in on loopback. */
export async function timeProofs(vrai) {
  const { time, client, stage, dns, chain } = vrai;
  const owner = async () => (await owned(vrai)).owner;
  const withWallet = async () => {
    const both = await owned(vrai);
    return { ...both, wallet: await addWallet(both.owner) };
  };
  const prepared = (prepare) => async () => {
    const browser = await owner();
    return [browser, await prepare(browser)];
  };

  await time('startWallet', () => client().startWallet({ address: '0x'.padEnd(42, '1'), purpose: 'sign_in' }));
  await time(
    'proveWallet',
    ([browser, signed]) => browser.proveWallet(signed),
    prepared((browser) => signedBy(newWallet(), browser, 'proof')),
  );
  await time(
    'signInWithWallet',
    ([browser, signed]) => browser.signInWithWallet(signed),
    async () => {
      const browser = client();
      return [browser, await signedBy((await withWallet()).wallet, browser, 'sign_in')];
    },
  );
  await time('removeProof', ([browser]) => browser.removeProof('wallet'), prepared(addWallet));

  await time(
    'startGitHub and authorizeGitHub',
    (browser) => visitGitHub(vrai, browser, 'proof', newGitHubUser()),
    owner,
  );
  await time(
    'finishGitHub',
    ([browser, query]) => returnFromGitHub(browser, query),
    prepared((browser) => visitGitHub(vrai, browser, 'proof', newGitHubUser())),
  );

  await time('startDomainProof', (browser) => browser.startDomainProof({ domain: newDomain() }), owner);
  await time(
    'proveDomain',
    ([browser, domain]) => browser.proveDomain({ domain }),
    prepared(async (browser) => {
      const domain = newDomain();
      const record = await browser.startDomainProof({ domain });
      dns.setTxt(record.untrusted_record_name, record.record_value);
      return domain;
    }),
  );

  let lastToken = 0;
  const minted = async () => {
    const { agent, owner, wallet } = await withWallet();
    const id = String(++lastToken);
    await chain.mint({ id, owner: wallet.address, uri: `${stage.url}/api/v1/agents/${agent.id}/erc8004.json` });
    return { prove: () => owner.proveErc8004(agent.id, { token_id: id }), remove: () => owner.removeErc8004(agent.id) };
  };
  await time('proveErc8004', ({ prove }) => prove(), minted);
  await time(
    'removeErc8004',
    ({ remove }) => remove(),
    async () => {
      const token = await minted();
      return token.prove().then(() => token);
    },
  );
}
