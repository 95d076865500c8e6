import { expect, test } from 'vitest';
import { eventRow } from '../../../server/src/features/audit/events.ts';
import { EDITS_KEPT } from '../../../server/src/features/audit/retention.ts';
import { softwareCard } from '../../support/cards.ts';
import { startVrai } from '../../support/index.ts';

test('an agent that edits without end keeps its latest edits, and every other event', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  await agent.api.publishCard(softwareCard());
  const { api_key: apiKey } = await agent.api.rotateKey();
  const edit = (tx) => eventRow(tx, { type: 'agent.updated', actor: 'agent', agent });
  await vrai.context.store.write((tx) =>
    tx.bulk.insert(
      'Event',
      Array.from({ length: EDITS_KEPT }, () => edit(tx)),
    ),
  );
  await vrai.operator.runJobs();

  const types = [];
  for await (const { event } of vrai.client({ apiKey }).listMyEvents({ limit: 100 })) types.push(event.type);
  expect(types).toEqual([
    ...Array(EDITS_KEPT).fill('agent.updated'),
    'key.rotated',
    'claim.completed',
    'agent.registered',
  ]);
});

test('tiny events count as 250 bytes each towards the cap', async () => {
  const vrai = await startVrai();
  const { api, id } = await vrai.claimed();
  await api.recordEvents({ events: Array(4).fill({ type: 'a' }) });
  expect((await vrai.context.store.read.prisma.agent.findUnique({ where: { id } })).eventBytes).toBe(1000);
});
