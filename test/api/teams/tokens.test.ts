import { DAY_S, MINUTE_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { codeOf, startVrai } from '../../support/index.ts';
import { fromNow, sharedVrai } from '../owners/support.ts';

const vrai = sharedVrai();

test('a token is shown once, listed with its last use, and stops at once when it is revoked', async () => {
  const team = await vrai.team();
  const member = await team.member();
  const { token, token_id } = await member.createToken(team.name, { scopes: ['read'], label: 'Dashboard' });
  expect(token).toMatch(/^vrai_tk_[A-Za-z0-9]{43}$/);
  const listed = async () => (await member.listTokens(team.name)).tokens;
  expect(await listed()).toMatchObject([
    { token_id, untrusted_label: 'Dashboard', state: 'active', last_used_at: null },
  ]);

  vrai.clock.advance(MINUTE_S);
  await vrai.client({ token }).listFleet(team.name);
  expect(await listed()).toMatchObject([{ last_used_at: fromNow(vrai) }]);
  expect(JSON.stringify([await vrai.context.store.read.prisma.teamToken.findMany(), vrai.logs])).not.toContain(token);

  await member.revokeToken(team.name, token_id);
  expect(await codeOf(vrai.client({ token }).listFleet(team.name))).toBe('invalid_key');
  expect(await listed()).toMatchObject([{ state: 'revoked' }]);
});

test('a token ends after 90 days unless told otherwise', async () => {
  const { name } = await vrai.team();
  const made = (more) => vrai.operator.createTeamToken(name, { scopes: ['read'], ...more });
  const tokens = [await made({}), await made({ expires_in_days: 91 }), await made({ expires_in_days: null })];
  const working = () =>
    Promise.all(
      tokens.map(({ token }) =>
        vrai
          .client({ token })
          .getTeam(name)
          .then(Boolean, () => false),
      ),
    );
  vrai.clock.advance(90 * DAY_S - 1);
  expect(await working()).toEqual([true, true, true]);
  vrai.clock.advance(1);
  expect(await working()).toEqual([false, true, true]);
  vrai.clock.advance(DAY_S);
  expect(await working()).toEqual([false, false, true]);
});

test("one team cannot revoke another's token", async () => {
  const [mine, theirs] = [await vrai.team(), await vrai.team()];
  const { id, api } = await theirs.token('read');
  expect(await codeOf((await mine.member()).revokeToken(mine.name, id))).toBe('not_found');
  expect((await api.getTeam(theirs.name)).name).toBe(theirs.name);
});

test('a team has at most 200 working tokens', async () => {
  const team = await vrai.team();
  const [first] = await Promise.all(Array.from({ length: 200 }, () => team.token('read')));
  expect(await codeOf(team.token('read'))).toBe('too_many_tokens');
  await vrai.operator.revokeToken(team.name, first.id);
  await team.token('read');
});

test('a token in a card is refused as a credential', async () => {
  const team = await vrai.team();
  const [agent, { token }] = [await team.enroll(), await team.token('cards')];
  expect(await codeOf(agent.api.publishCard(softwareCard({ description: `Use ${token}` })))).toBe('credential_in_card');
});

test('on default limits, a token enrols 40 agents from one address, and a reader is counted by its token', async () => {
  const limited = await startVrai({ env: { VRAI_LIMIT_SCALE: '1' } });
  const team = await limited.team();
  const { api } = await team.token('enroll', 'read');
  await Promise.all(Array.from({ length: 40 }, (_, index) => api.enroll(team.name, { handle: `worker-${index}` })));

  const reads = (client) => Promise.all(Array.from({ length: 601 }, () => client.getStats()));
  await reads(api);
  expect(await codeOf(reads(limited.anyone))).toBe('rate_limited');
  expect((await api.listFleet(team.name, { limit: 100 })).agents).toHaveLength(40);
});
