import { expect } from 'vitest';
import { codeOf } from '../../support/index.ts';
import { expectText, press, secretsOn, signIn, submitPost } from '../browser.ts';
import { expectEvents, fillInPost, survivesMishaps } from './survives.ts';

const signedInBy = (linkOf) => async (vrai, page) => {
  const agent = await vrai.claimed('tide-reader', 'ada');
  await signIn(page, await linkOf(vrai, agent));
  return { agent, url: `${vrai.url}/owner` };
};
const byAgent = signedInBy((_, agent) => agent.api.createOwnerLink());
const byOperator = signedInBy((vrai, agent) => vrai.operator.createRecoveryLink(agent.id));

const expectOldKeyEnded = async ({ agent }) => expect(await codeOf(agent.api.getMe())).toBe('invalid_key');

survivesMishaps('signing in by a link', {
  reach: async (vrai) => (await vrai.claimed()).api.createOwnerLink(),
  button: 'Confirm and sign in',
  path: '/owner/sessions',
  done: 'slots used',
  lost: 'Vrai did not answer',
  retried: 'If not, ask for a new one',
  reloaded: 'Sign in with this link?',
  late: 'If it has signed this browser in, continue without it',
  check: (world) => expectEvents(world, 'owner.signed_in'),
});

survivesMishaps('giving a strong proof', {
  reach: byAgent,
  async prepare(page, world) {
    await press(page, 'Unlock changes');
    await fillInPost(page, world);
  },
  button: 'Check the post',
  path: '/step-up/verify',
  done: 'Changes are unlocked',
  check: (world) => expectEvents(world, 'owner.stepped_up'),
});

survivesMishaps('replacing a key', {
  reach: byOperator,
  prepare: (page) => press(page, 'Replace key'),
  button: 'Replace the key',
  path: '/replace-key',
  done: 'This is the new key',
  lost: 'The new key did not arrive',
  retried: 'This is the new key',
  reloaded: 'The new key did not arrive',
  async check(world, page) {
    await expectOldKeyEnded(world);
    for (const apiKey of await secretsOn(page))
      expect(await world.vrai.client({ apiKey }).getMe()).toMatchObject({ agent_id: world.agent.id });
  },
});

const revoking = {
  prepare: (page) => press(page, 'Revoke keys'),
  button: 'Revoke the keys',
  path: '/revoke-keys',
  check: expectOldKeyEnded,
};

survivesMishaps('revoking keys', {
  ...revoking,
  reach: byOperator,
  done: 'The keys of tide-reader are revoked',
  lost: 'The keys may be revoked all the same',
  retried: 'The keys of tide-reader are revoked',
  reloaded: 'No key',
});

survivesMishaps('revoking the keys of the agent whose link signed the owner in', {
  ...revoking,
  async reach(vrai, page) {
    const world = await byAgent(vrai, page);
    await press(page, 'Unlock changes');
    await submitPost(page, vrai, 'ada');
    await expectText(page, 'Changes are unlocked');
    return world;
  },
  done: 'That has signed you out',
  lost: 'If you are now signed out, the keys were revoked',
  reloaded: 'If you are now signed out, the keys were revoked',
  late: 'failed. Your sign-in has ended, so nothing was changed',
});
