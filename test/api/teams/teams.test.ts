import { randomUUID } from 'node:crypto';
import { checkAgent, HOUR_S } from '@vrai/sdk';
import { decodeJwt } from 'jose';
import { describe, expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { codeOf, refusal, secretOf } from '../../support/index.ts';
import { addWallet, owned, sharedVrai, signInWithWallet } from '../owners/support.ts';

const vrai = sharedVrai();

describe('the operator', () => {
  test('creates a team under a unique name, changes it, and deletes it once it is empty', async () => {
    const { operator } = vrai;
    const team = await vrai.team('payments', { group: 'Payments Engineers' });
    expect(await codeOf(operator.createTeam({ name: 'payments' }))).toBe('team_name_taken');
    expect(await operator.getTeam('payments')).toMatchObject({
      untrusted_group: 'Payments Engineers',
      agent_limit: 10_000,
    });
    expect(await operator.updateTeam('payments', { group: null, agent_limit: 1 })).toMatchObject({
      untrusted_group: null,
      agent_limit: 1,
    });

    const [agent, reader] = [await team.enroll(), await team.token('read')];
    expect(await codeOf(team.enroll())).toBe('owner_limit_reached');
    expect((await operator.listTeams()).teams).toMatchObject([{ name: 'payments', agents: { never: 1 } }]);
    expect(await codeOf(operator.deleteTeam('payments'))).toBe('owner_has_agents');
    await (await team.member()).deleteAgent(agent.id);
    await operator.deleteTeam('payments');

    await vrai.team('payments');
    expect(await codeOf(reader.api.getTeam('payments'))).toBe('invalid_key');
  });

  test('turns an owner into a team, which no post, wallet or earlier session opens', async () => {
    const { agent, owner } = await owned(vrai);
    const wallet = await addWallet(owner);
    const link = await agent.api.createOwnerLink();
    const { owner_id } = await owner.getOwner();
    await vrai.operator.createTeam({ name: 'converted', owner_id });

    expect((await vrai.anyone.getStatus(agent.id)).team).toBe('converted');
    const member = vrai.client();
    await member.signInWithLink({ secret: secretOf((await vrai.operator.createTeamLink('converted')).url) });
    expect((await member.listOwnerEvents()).events.map(({ event }) => event.type)).toContain('claim.completed');
    expect(await codeOf(owner.getOwner())).toBe('session_required');
    expect(await codeOf(vrai.client().signInWithLink({ secret: secretOf(link.url) }))).toBe('link_expired');
    await expect(signInWithWallet(vrai, wallet)).rejects.toMatchObject({ status: 403 });
    await expect(vrai.client().startRecovery({ agent: agent.handle })).rejects.toMatchObject({ status: 403 });
    const later = await vrai.claimed(undefined, agent.author);
    expect((await vrai.anyone.getStatus(later.id)).team).toBeNull();
    expect(await refusal(vrai.operator.createTeam({ name: 'again', owner_id }))).toMatchObject({ field: 'owner_id' });
  });

  test('moves an agent to another team with its id, key, record and score', async () => {
    const [from, to] = [await vrai.team(), await vrai.team()];
    const agent = await from.enroll();
    for (let hour = 0; hour < 40; hour++) {
      await agent.checkIn();
      vrai.clock.advance(HOUR_S);
    }
    await vrai.operator.runJobs();
    const { score, heartbeats } = await vrai.anyone.getAgent(agent.id);
    const formerMember = await from.member();

    await vrai.operator.moveAgent(agent.handle, { team: to.name });
    expect(await vrai.anyone.getAgent(agent.id)).toMatchObject({ score, heartbeats });
    expect((await agent.api.getMe()).agent_id).toBe(agent.id);
    expect((await vrai.operator.listFleet(to.name)).agents).toMatchObject([{ handle: agent.handle, team: to.name }]);
    expect((await formerMember.listFleet(from.name)).agents).toEqual([]);
    expect(await codeOf(formerMember.revokeKeys(agent.id))).toBe('forbidden');
    expect(await codeOf(vrai.operator.moveAgent((await vrai.register()).id, { team: to.name }))).toBe('not_claimed');
  });
});

describe('enrolment', () => {
  test('gives a claimed agent at once, and names the token in the log', async () => {
    const team = await vrai.team();
    const { id, api } = await team.token('enroll');
    const { api_key: apiKey, agent_id } = await api.enroll(team.name, { handle: 'ledger-bot' });
    expect(await vrai.client({ apiKey }).getMe()).toMatchObject({ state: 'claimed', score: { value: 200 } });
    expect((await (await team.member()).listOwnerEvents({ agent_id })).events).toMatchObject([
      { event: { type: 'agent.enrolled', data: { team: team.name }, correlation: { actorId: id } } },
    ]);
  });

  test('can be repeated after a lost answer, but only by the same token', async () => {
    const team = await vrai.team();
    const [mine, other] = [await team.token('enroll'), await team.token('enroll')];
    const again = ({ api }) => api.enroll(team.name, { handle: 'lost-answer' }, { idempotencyKey });
    const idempotencyKey = randomUUID();
    const first = await again(mine);
    expect(await codeOf(again(other))).toBe('handle_unavailable');
    const second = await again(mine);
    expect(second.agent_id).toBe(first.agent_id);
    await vrai.client({ apiKey: second.api_key }).getMe();
    expect(await codeOf(again(mine))).toBe('handle_unavailable');
  });

  test('refuses a mistyped team and a reserved handle, and leaves a flagged one to the operator', async () => {
    const team = await vrai.team();
    const { api } = await team.token('enroll');
    expect(await codeOf(vrai.operator.enroll('mistyped', { handle: 'stray' }))).toBe('not_found');
    expect(await codeOf(api.enroll('mistyped', { handle: 'stray' }))).toBe('forbidden');
    expect(await codeOf(team.enroll('admin'))).toBe('handle_unavailable');
    expect(await codeOf(api.enroll(team.name, { handle: 'openai-helper' }))).toBe('handle_flagged');
    expect((await team.enroll('openai-helper')).key).toMatch(/^vrai_/);
  });

  test('a member who opens a claim link takes the agent for the team', async () => {
    const [team, agent] = [await vrai.team(), await vrai.register()];
    const member = await team.member();
    expect(await member.claimForTeam(team.name, { secret: agent.secret })).toMatchObject({ state: 'completed' });
    expect((await vrai.anyone.getStatus(agent.id)).team).toBe(team.name);
    expect(await codeOf(member.claimForTeam(team.name, { secret: agent.secret }))).toBe('link_expired');
  });
});

describe("a team's agent", () => {
  test('has its card checked and published by a cards token of its own team alone', async () => {
    const [team, other] = [await vrai.team(), await vrai.team()];
    const [agent, stranger, { api }] = [await team.enroll(), await other.enroll(), await team.token('cards')];
    const tried = await api.publishTeamCard(team.name, agent.handle, softwareCard(), { dry_run: true });
    expect(tried).toMatchObject({ revision: 1, listed: true });
    expect(await codeOf(vrai.anyone.getCard(agent.id))).toBe('not_found');

    expect(await api.publishTeamCard(team.name, agent.handle, softwareCard())).toEqual(tried);
    expect((await vrai.anyone.searchCards({ team: team.name })).cards).toMatchObject([
      { handle: agent.handle, team: team.name },
    ]);
    const older = softwareCard({ version: '0.9.0' });
    expect(await codeOf(agent.api.publishCard(older, { dry_run: true }))).toBe('version_decreased');
    expect((await refusal(api.publishTeamCard(team.name, stranger.handle, softwareCard()))).status).toBeOneOf([
      403, 404,
    ]);
  });

  test('names its team in tokens, and a policy can ask for it', async () => {
    const team = await vrai.team();
    const [agent, loner] = [await team.enroll(), await vrai.claimed()];
    const { token } = await agent.api.createIdentityToken({ audience: 'https://callee.example' });
    expect(decodeJwt(token).team).toBe(team.name);
    expect(decodeJwt((await vrai.anyone.getAttestation(loner.id)).token)).not.toHaveProperty('team');
    expect(await checkAgent(vrai.anyone, agent.id, { teams: [team.name] })).toMatchObject({ ok: true });
    expect(await checkAgent(vrai.anyone, loner.id, { teams: [team.name] })).toMatchObject({ reasons: ['wrong_team'] });
  });

  test('opens with its owner link a session that covers it alone, and cannot be made strong by a post', async () => {
    const team = await vrai.team();
    const [agent] = [await team.enroll(), await team.enroll()];
    const browser = await vrai.ownerOf(agent);
    expect((await browser.getOwner()).agents).toHaveLength(1);
    expect(await codeOf(browser.listFleet(team.name))).toBe('forbidden');
    expect((await browser.listOwnerEvents()).events.map(({ event }) => event.type)).not.toContain('team.created');
    await expect(vrai.stepUp(browser, 'anybody')).rejects.toMatchObject({ status: 403 });
  });
});

test('the name given in an approval is shown to that owner, and not to the one who knew the key before', async () => {
  const { agent, owner } = await owned(vrai);
  await owner.releaseAgent(agent.id);
  await vrai.operator.approveClaim((await agent.api.getMe()).claim.code, { owner_name: 'jane doe' });
  expect((await (await vrai.strongOwnerOf(agent)).getOwner()).untrusted_name).toBe('jane doe');
  expect(JSON.stringify(await (await vrai.ownerOf(agent)).getOwner())).not.toContain('jane');
});
