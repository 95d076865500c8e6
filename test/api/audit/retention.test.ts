import { DAY_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { recordEvent } from '../../../server/src/features/audit/events.ts';
import { softwareCard } from '../../support/cards.ts';
import { secretOf, startVrai } from '../../support/index.ts';
import { everyItem, typesOf } from './support.ts';

const flood = (vrai, event) =>
  vrai.context.store.write(async (tx) => {
    for (let count = 0; count < 1001; count++) await recordEvent(tx, event);
  });

test("a flood of one type keeps its latest 1,000, and pushes out no other type, subject or operator's action", async () => {
  const vrai = await startVrai();
  const [agent, other] = [await vrai.claimed(), await vrai.claimed()];
  await Promise.all([agent, other].map(({ api }) => api.createOwnerLink()));
  await vrai.operator.createRecoveryLink(agent.id);
  await agent.api.publishCard(softwareCard());
  await flood(vrai, { type: 'owner.link_created', actor: 'agent', agent });

  expect(typesOf(await everyItem(agent.api.listMyEvents({ limit: 100 })))).toEqual([
    ...Array(1000).fill('owner.link_created'),
    'card.published',
    'owner.link_created',
    'claim.completed',
    'agent.registered',
  ]);
  expect(typesOf((await other.api.listMyEvents()).events)).toContain('owner.link_created');
});

test("an owner's log is bounded in the same way", async () => {
  const vrai = await startVrai();
  const owner = await vrai.ownerOf(await vrai.claimed());
  const { owner_id: ownerId } = await owner.getOwner();
  await flood(vrai, { type: 'owner.signed_in', actor: 'owner', ownerId });
  const types = typesOf(await everyItem(owner.listOwnerEvents({ limit: 100 })));
  expect(types.filter((type) => type === 'owner.signed_in')).toHaveLength(1000);
});

test("after two years only the operator's actions and the agent's own events are left", async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  await vrai.operator.hideText(agent.id);
  // More than one step of the job passes over.
  for (let batch = 0; batch < 11; batch++) await agent.api.recordEvents({ events: Array(100).fill({ type: 'a' }) });
  vrai.clock.advance(DAY_S);
  await agent.api.publishCard(softwareCard());
  const leftAfter = async (days) => {
    vrai.clock.advance(days * DAY_S);
    await vrai.operator.runJobs();
    return typesOf(await everyItem(agent.api.listMyEvents({ limit: 100 })));
  };
  const lasting = [...Array(1100).fill('a'), 'agent.text_hidden'];
  expect(await leftAfter(730)).toEqual(['card.published', ...lasting]);
  expect(await leftAfter(1)).toEqual(lasting);
});

test('a release and a new claim lose no revision and no event, and the card is indexed only while claimed', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  for (const version of ['1.0.0', '1.0.1']) await agent.api.publishCard({ ...softwareCard(), version });
  await agent.api.recordEvents({ events: [{ type: 'a' }] });
  const found = async () => (await vrai.anyone.searchCards({ q: 'harbor' })).cards.length;

  await (await vrai.strongOwnerOf(agent)).releaseAgent(agent.id);
  expect(await found()).toBe(0);
  await vrai.claim({ secret: secretOf((await agent.api.getMe()).claim.url) });
  expect(await found()).toBe(1);
  expect((await vrai.anyone.listCardRevisions(agent.id)).revisions).toHaveLength(2);
  expect(
    (await vrai.operator.listAllEvents({ agent_id: agent.id })).events.filter(({ source }) => source === 'agent'),
  ).toHaveLength(1);
});

test('tiny events count as 250 bytes each towards the cap', async () => {
  const vrai = await startVrai();
  const { api, id } = await vrai.claimed();
  await api.recordEvents({ events: Array(4).fill({ type: 'a' }) });
  expect((await vrai.context.store.read.prisma.agent.findUnique({ where: { id } })).eventBytes).toBe(1000);
});
