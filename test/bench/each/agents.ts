import { randomUUID } from 'node:crypto';
import { MIN_CHECK_IN_GAP_S } from '@vrai/sdk';
import { softwareCard } from '../../support/cards.ts';

const filler = (bytes) => Array.from({ length: bytes / 9 }, () => randomUUID().slice(0, 8)).join(' ');
const largeCard = () =>
  softwareCard({
    capabilities: Array.from({ length: 58 }, (_, index) => ({
      id: `c${index}`,
      name: 'Task',
      description: filler(1000),
    })),
  });
const events = (count) => ({
  events: Array.from({ length: count }, () => ({
    type: 'tool.called',
    correlation: { taskId: 'task' },
    data: { note: filler(500) },
  })),
});

/** What agents and the public call. It leaves `large` with a full log and 50 revisions of a large card. */
export async function timeAgents({ time, stage, anyone, register, claimed, small, large }) {
  const rest = () => stage.advance(MIN_CHECK_IN_GAP_S);
  await time('register', () => register());
  await time('checkIn', () => small.checkIn(), rest);
  await time(
    'checkIn, 60 KB',
    (status) => large.checkIn({ status }),
    async () => rest().then(() => Array(1000).fill({ note: filler(45) })),
  );
  await time('updateMe', () => small.api.updateMe({ description: filler(270) }));
  await time('publishCard', () => small.api.publishCard(softwareCard({ description: filler(100) })));
  await time('publishCard, 62 KB', (card) => large.api.publishCard(card), largeCard, 51);
  const { untrusted_card: published } = await large.api.getMyCard();
  let patch = 0;
  await time('publishCard, 62 KB, only a new version', () =>
    large.api.publishCard({ ...published, version: `9.0.${++patch}` }),
  );
  await time('recordEvents, 1', () => small.api.recordEvents(events(1)));
  await time(
    'recordEvents, 100',
    (batch) => large.api.recordEvents(batch),
    () => events(100),
    101,
  );
  await time('createIdentityToken', () => small.api.createIdentityToken({ audience: 'https://example.com' }));
  for (const [size, { api, id }] of Object.entries({ small, large })) {
    for (const method of ['getMe', 'getMyCard', 'listMyEvents', 'createOwnerLink'])
      await time(`${method}, ${size}`, () => api[method]());
    for (const method of ['getAgent', 'getScore', 'getCard', 'listCardRevisions', 'getAttestation', 'getErc8004File']) {
      await time(`${method}, ${size}`, () => anyone[method](id));
    }
    await time(`getEvidence, ${size}`, () => api.getEvidence('task'));
  }
  for (const method of [
    'listAgents',
    'listLatest',
    'searchCards',
    'getStats',
    'listWindows',
    'getService',
    'getCardSchema',
    'getContract',
    'getSkill',
    'getSkillManifest',
    'getKeySet',
    'getHeartbeatGuide',
    'getHealth',
    'getReadiness',
  ]) {
    await time(method, () => anyone[method]());
  }
  await time('getBadge', () => anyone.getBadge(small.handle));
  await time('getMonogram', () => anyone.getMonogram('s'));
  for (const method of ['rotateKey', 'deleteMe'])
    await time(
      method,
      ({ api }) => api[method](),
      () => register(),
    );
  const spare = await claimed();
  for (const [size, card] of Object.entries({ small: softwareCard, large: largeCard })) {
    await time(
      `deleteMyCard, ${size}`,
      () => spare.api.deleteMyCard(),
      () => spare.api.publishCard(card()),
    );
  }
}
