import { randomUUID } from 'node:crypto';
import { DAY_S, HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { contract } from '../../support/conformance.ts';
import { addDomain, addWallet, fromNow, recover } from '../owners/support.ts';
import { listening, sharedVraiWithWebhooks } from './support.ts';

const vrai = sharedVraiWithWebhooks();

const rotation = { idempotencyKey: randomUUID() };
const rotate = ({ agent }) => agent.api.rotateKey(rotation);
const publish = ({ agent }) => agent.api.publishCard(softwareCard());
const prove = ({ owner }) => addWallet(owner);
const checkIn = ({ agent }) => agent.checkIn();
async function fallSilent(scene) {
  await checkIn(scene);
  vrai.clock.advance(2 * HOUR_S);
}

const KINDS = {
  'agent.overdue': { cause: fallSilent },
  'agent.recovered': { before: fallSilent, cause: checkIn },
  'agent.never_checked_in': { cause: () => vrai.clock.advance(2 * HOUR_S) },
  'agent.paused': { cause: ({ agent }) => agent.api.pause({ until: fromNow(vrai, DAY_S) }) },
  'agent.suspended': { cause: ({ agent }) => vrai.operator.suspendAgent(agent.id, { reason: 'spam' }) },
  'agent.released': { cause: ({ agent, owner }) => owner.releaseAgent(agent.id) },
  'agent.deleted': { cause: ({ agent, owner }) => owner.deleteAgent(agent.id) },
  'key.rotated': { cause: rotate },
  'key.reissued': { before: rotate, cause: rotate },
  'key.revoked': { cause: ({ agent, owner }) => owner.revokeKeys(agent.id) },
  'key.replaced': { cause: ({ agent, owner }) => owner.replaceKey(agent.id) },
  'card.published': { cause: publish, details: { revision: 1 } },
  'card.deleted': { before: publish, cause: ({ agent }) => agent.api.deleteMyCard() },
  'proof.added': { cause: prove, details: { proof: 'wallet' }, aboutOwner: true },
  'proof.removed': { before: prove, cause: ({ owner }) => owner.removeProof('wallet'), aboutOwner: true },
  'recovery.started': { cause: ({ agent }) => recover(vrai, agent), aboutOwner: true },
  'webhook.test': { cause: ({ owner }) => owner.testWebhook(), aboutOwner: true },
};

test.each<string>(contract.components.schemas.Alert.properties.type.enum)('%s arrives once, signed', async (type) => {
  const { before, cause, details = {}, aboutOwner } = KINDS[type];
  const scene = await listening(vrai);
  await before?.(scene);
  await scene.alertsAfter();

  await cause(scene);
  const subject = aboutOwner
    ? { agent_id: null, handle: null }
    : { agent_id: scene.agent.id, handle: scene.agent.handle };
  expect(await scene.alertsAfter()).toMatchObject([{ type, timestamp: fromNow(vrai), data: { ...subject, details } }]);
  expect(await scene.alertsAfter(HOUR_S)).toEqual([]);
});

test('a proof that the daily check drops is told too', async () => {
  const { owner, typesAfter } = await listening(vrai);
  vrai.dns.removeTxt((await addDomain(vrai, owner)).name);
  expect(await typesAfter(DAY_S)).toEqual(['agent.never_checked_in', 'proof.added', 'proof.removed']);
});

test("an owner hears nothing of others' agents, of an unchanged card or of a stranger's failed recovery", async () => {
  const [scene, other] = [await listening(vrai), await listening(vrai)];
  await publish(scene);
  await scene.alertsAfter();
  await publish(scene);
  await recover(vrai, scene.agent, 'stranger');
  await rotate(other);
  expect(await scene.typesAfter()).toEqual([]);
  expect(await other.typesAfter()).toEqual(['key.rotated']);
});

test('after a release the former owner hears of that alone, and not of what was waiting', async () => {
  const scene = await listening(vrai);
  await checkIn(scene);
  await publish(scene);
  await scene.owner.releaseAgent(scene.agent.id);
  await rotate(scene);
  expect(await scene.typesAfter(2 * HOUR_S)).toEqual(['agent.released']);
});
