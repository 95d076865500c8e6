import { afterAll, beforeAll, expect, test } from 'vitest';
import { agentsChanged } from '../../../server/src/features/derived/refresh.ts';
import { codeOf, openVrai } from '../../support/index.ts';

const REGISTRY = 'eip155:4663:0x8004A169FB4a3325136EB29fA0ceB6D2e539a432';

let vrai;
beforeAll(async () => {
  vrai = await openVrai();
});
afterAll(() => vrai.close());

test("a claimed agent's file has Vrai's words only, and is inactive during a suspension", async () => {
  const agent = await vrai.register('7-seas', { description: 'Words of its own.' });
  expect(await codeOf(vrai.anyone.getErc8004File(agent.id))).toBe('not_found');
  await vrai.claim(agent);
  const file = await vrai.anyone.getErc8004File(agent.id);
  expect(file).toEqual({
    type: 'https://eips.ethereum.org/EIPS/eip-8004#registration-v1',
    name: '7-seas',
    description: expect.stringContaining('7-seas'),
    image: `${vrai.url}/cards/monogram/7.png`,
    services: [{ name: 'web', endpoint: `${vrai.url}/a/7-seas` }],
    x402Support: false,
    active: true,
    registrations: [],
    supportedTrust: ['reputation'],
  });
  expect(file.description).not.toContain('Words');

  await vrai.operator.suspendAgent(agent.id, { reason: 'spam' });
  expect(await vrai.anyone.getErc8004File(agent.id)).toEqual({ ...file, active: false });
});

test('the file has one address, which holds the id', async () => {
  const { handle } = await vrai.claimed();
  expect((await vrai.http(`/api/v1/agents/${handle}/erc8004.json`)).status).toBe(404);
});

test.each([
  ['0', 0],
  ['9007199254740991', 9_007_199_254_740_991],
  ['9007199254740992', '9007199254740992'],
])('the on-chain id %s is written %j', async (token, agentId) => {
  const { id } = await vrai.claimed();
  await vrai.context.store.write(async (tx) => {
    const { ownerId } = await tx.prisma.agent.findUnique({ where: { id } });
    const proof = { type: 'erc8004', identity: `${REGISTRY}:${token}`, ownerId, agentId: id, verifiedAt: tx.now };
    await tx.prisma.proof.create({ data: proof });
    await agentsChanged(tx, [id]);
  });
  expect((await vrai.anyone.getErc8004File(id)).registrations).toEqual([{ agentId, agentRegistry: REGISTRY }]);
});

test('each letter and digit has a monogram of its own, and nothing else has one', async () => {
  const images = await Promise.all([...'abcdefghijklmnopqrstuvwxyz0123456789'].map((c) => vrai.anyone.getMonogram(c)));
  const contents = images.map((image) => Buffer.from(image).toString('latin1'));
  expect(new Set(contents.filter((content) => content.startsWith('\x89PNG'))).size).toBe(36);
  for (const name of ['ab', '-', '%C3%A9']) expect((await vrai.http(`/cards/monogram/${name}.png`)).status).toBe(404);
});
