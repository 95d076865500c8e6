import { afterAll, beforeAll, expect, test } from 'vitest';
import { codeOf, openVrai, secretOf } from '../support/index.ts';
import { vraiServer } from '../support/process.ts';

let vrai;
beforeAll(async () => {
  vrai = await openVrai();
});
afterAll(() => vrai.close());

const command = (line) => vraiServer(line.split(' '), vrai.environment);
const answerOf = async (line) => JSON.parse((await command(`${line} --json`)).stdout);
const refused = (text) => ({ code: 1, stdout: '', stderr: expect.stringContaining(text) });

test('the operator creates a team, signs in to it, changes it and deletes it', async () => {
  expect(await answerOf('create-team billing --group finance')).toMatchObject({ untrusted_group: 'finance' });
  const member = vrai.client();
  await member.signInWithLink({ secret: secretOf((await answerOf('team-link billing')).url) });
  await command('update-team billing --no-group --agent-limit 7');
  expect(await member.getTeam('billing')).toMatchObject({ untrusted_group: null, agent_limit: 7 });
  expect((await command('teams')).stdout).toMatch(/billing.*7/);
  await command('delete-team billing');
  expect(await command('tokens billing')).toEqual(refused('There is no team "billing"'));
});

test('a token is printed alone, listed without its secret, and revoked', async () => {
  const { name } = await vrai.team();
  const { stdout } = await command(`create-token ${name} --scope read cards --no-expiry`);
  const reader = vrai.client({ token: stdout });
  expect((await reader.getTeam(name)).name).toBe(name);
  const [listed] = await answerOf(`tokens ${name}`);
  expect(listed).toMatchObject({ scopes: ['read', 'cards'], expires_at: null });
  await command(`revoke-token ${name} ${listed.token_id}`);
  expect(await codeOf(reader.getTeam(name))).toBe('invalid_key');
});

test('an owner becomes a team, whose limit names the command that raises it', async () => {
  const [first, second] = [await vrai.claimed(), await vrai.claimed()];
  const owner = /own_\w+/.exec((await command(`inspect ${first.handle}`)).stdout)[0];
  await command(`create-team harbour --owner ${owner} --agent-limit 1`);
  expect((await vrai.anyone.getStatus(first.id)).team).toBe('harbour');
  expect(await command(`move ${second.handle} harbour`)).toEqual(refused('update-team <team> --agent-limit'));
  await vrai.operator.updateTeam('harbour', { agent_limit: 2 });
  await command(`move ${second.handle} harbour`);
  expect((await vrai.anyone.getStatus(second.id)).team).toBe('harbour');
});

test('the operator enrols a flagged handle, and finds it in the fleet', async () => {
  const team = await vrai.team();
  await (await team.enroll()).checkIn();
  const { stdout } = await command(`enroll ${team.name} system-bot --description =1+1`);
  expect((await vrai.client({ apiKey: stdout }).getMe()).handle).toBe('system-bot');
  expect(await answerOf(`fleet --team ${team.name} --liveness never`)).toMatchObject([{ handle: 'system-bot' }]);
  expect((await command('fleet system --csv')).stdout).toMatch(/handle,.*\r\nsystem-bot,.*"'=1\+1"\r\n$/);
});
