import { DAY_S, HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { codeOf, refusal, startVrai } from '../../support/index.ts';
import { outcomes, recordOf } from '../check-ins/steps.ts';
import { scoreOf } from './steps.ts';

async function withAgent() {
  const vrai = await startVrai();
  const agent = await vrai.claimed('tide-reader', 'ada', { description: 'Reads tides.' });
  const suspend = (reason = 'spam') => vrai.operator.suspendAgent(agent.handle, { reason });
  const reinstate = async (body = {}) => (await vrai.operator.reinstateAgent(agent.id, body)).score.value;
  return { vrai, agent, suspend, reinstate };
}

test('a suspended agent can only read its record, rotate its key and ask for an owner link', async () => {
  const { vrai, agent, suspend } = await withAgent();
  expect(await suspend('abuse')).toMatchObject({ state: 'suspended', suspension_reason: 'abuse' });
  expect(await refusal(agent.checkIn())).toMatchObject({ status: 403, code: 'agent_suspended' });
  const { api } = agent;
  const refused = [
    api.updateMe({ runtime: 'other' }),
    api.deleteMe(),
    api.publishCard(softwareCard()),
    api.createIdentityToken({ audience: 'https://example.com' }),
  ];
  expect(await outcomes(refused)).toEqual(Array(4).fill('agent_suspended'));
  expect(await api.getMe()).toMatchObject({ claimed: true, state: 'suspended', score: null });
  expect([await outcomes([api.createOwnerLink()]), await outcomes([api.rotateKey()])]).toEqual([['ok'], ['ok']]);
  expect(await recordOf(vrai, agent)).toEqual({});
});

test('the public sees a suspended agent last in the directory, without score, signature or text', async () => {
  const { vrai, agent, suspend } = await withAgent();
  await vrai.claimed('other');
  await suspend();
  vrai.clock.advance(DAY_S);
  await vrai.operator.runJobs();
  const shown = { handle: 'tide-reader', state: 'suspended', score: null };
  expect(await vrai.anyone.getAgent(agent.id)).toMatchObject({ ...shown, untrusted_description: null });
  expect((await vrai.anyone.listAgents()).agents).toMatchObject([{ handle: 'other' }, { ...shown, signature: null }]);
  expect((await vrai.anyone.listLatest()).agents[0]).toMatchObject({ ...shown, signature: null });
  expect(await vrai.anyone.getScore(agent.id)).toMatchObject({ score: null, inputs: null, signature: null });
});

test('each suspension costs 50 points unless it is overturned, and repeating a call changes nothing', async () => {
  const { agent, suspend, reinstate } = await withAgent();
  await suspend();
  expect((await suspend('other')).suspension_reason).toBe('other');
  expect(await reinstate()).toBe(150);
  await suspend();
  expect([await reinstate({ overturned: true }), await reinstate({ overturned: true })]).toEqual([150, 150]);
  await suspend();
  expect(await reinstate()).toBe(100);
  expect((await agent.checkIn()).score.value).toBe(100);
});

test('a suspension is forgotten 90 days after it began', async () => {
  const { vrai, agent, suspend, reinstate } = await withAgent();
  const later = await vrai.claimed();
  await suspend();
  vrai.clock.advance(1);
  await vrai.operator.suspendAgent(later.id, { reason: 'spam' });
  await Promise.all([reinstate(), vrai.operator.reinstateAgent(later.id)]);
  vrai.clock.advance(90 * DAY_S - 1);
  await vrai.operator.runJobs();
  expect([(await scoreOf(vrai, agent)).value, (await scoreOf(vrai, later)).value]).toEqual([200, 150]);
});

test('hidden text is kept from the public, while the agent and its owner see it and are told', async () => {
  const { vrai, agent } = await withAgent();
  const publicText = async () => (await vrai.anyone.getAgent(agent.id)).untrusted_description;
  expect(await publicText()).toBe('Reads tides.');
  await vrai.operator.hideText(agent.handle);
  await agent.api.updateMe({ description: 'Reworded.' });

  const hidden = { text_hidden: true, untrusted_description: 'Reworded.' };
  expect(await publicText()).toBeNull();
  expect((await agent.api.getMe()).untrusted_description).toBe('Reworded.');
  expect((await (await vrai.ownerOf(agent)).getOwner()).agents).toMatchObject([hidden]);
  expect(await vrai.operator.inspectAgent(agent.handle)).toMatchObject(hidden);
  expect(await agent.checkIn()).toMatchObject({ notices: [{ code: 'description_hidden' }], score: { value: 200 } });
  expect((await vrai.anyone.listAgents()).agents).toHaveLength(1);

  await vrai.operator.showText(agent.id);
  expect(await publicText()).toBe('Reworded.');
  vrai.clock.advance(HOUR_S);
  expect((await agent.checkIn()).notices).toEqual([]);
});

test('moderation needs an agent that exists', async () => {
  const { operator } = await startVrai();
  expect(await codeOf(operator.suspendAgent('nobody', { reason: 'spam' }))).toBe('not_found');
  expect(await codeOf(operator.hideText('nobody'))).toBe('not_found');
});
