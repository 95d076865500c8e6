import { expect, test } from 'vitest';
import { startVrai } from '../../support/index.ts';

test('/service says how this server is set up', async () => {
  const vrai = await startVrai();
  expect(await vrai.anyone.getService()).toMatchObject({
    public_url: vrai.url,
    claim_method: 'x',
    agents_per_owner: 5,
    busy: false,
    methods: { x: true, github: false, wallet: true, domain: true, erc8004: false },
  });
  await vrai.restart({ VRAI_CLAIM_METHOD: 'operator', VRAI_AGENTS_PER_OWNER: '9' });
  expect(await vrai.anyone.getService()).toMatchObject({
    claim_method: 'operator',
    agents_per_owner: 9,
    methods: { x: false },
  });
});
