import { expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { codeOf, secretOf } from '../../support/index.ts';
import { ofTask, ownEvents, typesOf } from '../audit/support.ts';
import { sharedVrai, steppedUp } from './support.ts';

const vrai = sharedVrai();
const release = async (agent) => (await vrai.strongOwnerOf(agent)).releaseAgent(agent.id);
const claimAgain = async ({ api }, author) => vrai.claim({ secret: secretOf((await api.getMe()).claim.url) }, author);
const typesIn = ({ events }) => typesOf(events);

test("a former owner's task data is closed to the key and the next owner, and is not lost", async () => {
  const agent = await vrai.claimed();
  await agent.api.recordEvents({ events: [ofTask('job', { type: 'first' })] });
  await release(agent);
  expect(await ownEvents(agent)).toEqual([]);
  expect(await codeOf(agent.api.getEvidence('job'))).toBe('not_found');

  await claimAgain(agent, 'Next_Owner');
  await agent.api.recordEvents({ events: [ofTask('job', { type: 'second' })] });
  const next = await vrai.strongOwnerOf(agent);
  for (const read of [
    agent.api.listMyEvents(),
    agent.api.getEvidence('job'),
    next.listOwnerEvents(),
    next.listOwnerEvents({ agent_id: agent.id }),
    next.getOwnerEvidence(agent.id, 'job'),
  ]) {
    expect(typesIn(await read).filter((type) => !type.includes('.'))).toEqual(['second']);
  }
  expect(typesIn(await vrai.operator.getAnyEvidence(agent.id, 'job'))).toEqual(['first', 'second']);

  await release(agent);
  await claimAgain(agent, agent.author);
  expect(typesIn(await agent.api.getEvidence('job'))).toEqual(['first']);
});

test('a private card stays with the owner who released the agent, and does not hold up the next card', async () => {
  const agent = await vrai.claimed();
  const card = { ...softwareCard(), status: 'private', version: '9.0.0' };
  await agent.api.publishCard(card);
  await release(agent);
  expect(await codeOf(agent.api.getMyCard())).toBe('not_found');
  await claimAgain(agent, agent.author);
  expect(await agent.api.getMyCard()).toMatchObject({ revision: 1 });

  await release(agent);
  await claimAgain(agent, 'Card_Heir');
  expect(await codeOf(agent.api.getMyCard())).toBe('not_found');
  await agent.api.publishCard(softwareCard());
  expect((await vrai.anyone.listCardRevisions(agent.id)).revisions).toMatchObject([{ revision: 2 }]);
});

test("an inherited key's link shows nothing of the next owner's own, until they prove it or replace the key", async () => {
  const [agent, other] = [await vrai.claimed(), await vrai.claimed()];
  await (await vrai.strongOwnerOf(other)).setWebhook({ url: `${vrai.url}/hook` });
  await release(agent);
  await claimAgain(agent, other.author);
  async function seenBy(browser) {
    const { webhook, agents } = await browser.getOwner();
    const log = typesIn(await browser.listOwnerEvents());
    return { inherited: agents[0].key_inherited, webhook: webhook !== null, log: log.includes('webhook.set') };
  }

  expect(await seenBy(await vrai.ownerOf(agent))).toEqual({ inherited: true, webhook: false, log: false });
  const rotated = { api: vrai.client({ apiKey: (await agent.api.rotateKey()).api_key }), author: other.author };
  expect(await seenBy(await vrai.ownerOf(rotated))).toEqual({ inherited: true, webhook: false, log: false });
  const proven = await steppedUp(vrai, rotated);
  expect(await seenBy(proven)).toEqual({ inherited: true, webhook: true, log: true });
  const api = vrai.client({ apiKey: (await proven.replaceKey(agent.id)).api_key });
  expect(await seenBy(await vrai.ownerOf({ api }))).toEqual({ inherited: false, webhook: true, log: true });
});
