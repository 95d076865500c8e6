import { checkAgent, chooseAgents, HOUR_S, judgeAgent } from '@vrai/sdk';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { liveAgent, openVraiWithDns, watchedClient } from '../api/trust/support.ts';
import { robotCard, softwareCard } from '../support/cards.ts';
import { contract, misfit } from '../support/conformance.ts';

const handlesOf = (verdicts) => verdicts.map(({ handle }) => handle);
const reasonsOf = (verdicts) => Object.fromEntries(verdicts.map(({ handle, reasons }) => [handle, reasons]));

let vrai;
let proven;
beforeAll(async () => {
  vrai = await openVraiWithDns();
  await vrai.proveDomain(await liveAgent(vrai, 'sleeper'), 'example.org');
  vrai.clock.advance(2 * HOUR_S);
  proven = await liveAgent(vrai, 'proven');
  await vrai.proveDomain(proven, 'example.com');
  await liveAgent(vrai, 'plain');
  await liveAgent(vrai, 'carrier', robotCard());
  await liveAgent(vrai, 'resting', { status: 'maintenance' });
  await liveAgent(vrai, 'secretive', { status: 'private' });
  await (await vrai.claimed('cardless')).checkIn();
  await vrai.claimed('silent');
  await vrai.register('stray');
  await vrai.operator.suspendAgent((await liveAgent(vrai, 'rogue')).id, { reason: 'spam' });
});
afterAll(() => vrai.close());

describe('checkAgent', () => {
  test.each([
    ['proven', { capability: 'translate', protocol: 'mcp', min_score: 250, proofs: ['domain'], online: true }, []],
    ['proven', { min_score: 251 }, ['score_too_low']],
    ['proven', { proofs: ['domain', 'github'] }, ['proof_missing']],
    ['proven', { capability: 'carry', protocol: 'grpc' }, ['capability_missing', 'protocol_missing']],
    ['proven', { card_digest: '0'.repeat(64) }, ['card_changed']],
    ['proven', { online: false, capability: undefined }, []],
    ['sleeper', { online: true }, ['offline']],
    ['cardless', { online: true }, []],
    ['silent', { online: true, protocol: 'mcp' }, ['offline', 'no_card']],
    ['secretive', { capability: 'translate' }, ['no_card']],
    ['resting', { capability: 'translate' }, ['card_not_active']],
    ['stray', {}, ['not_claimed']],
    ['rogue', {}, ['suspended']],
    ['nobody-here', {}, ['not_found']],
  ])('judges %s by %j: %j', async (handle, policy, reasons) => {
    const verdict = await checkAgent(vrai.anyone, handle, policy);
    expect(verdict).toMatchObject({ ok: reasons.length === 0, reasons });
    expect(misfit(contract.components.schemas.PolicyVerdict, verdict)).toBeNull();
  });

  test('a pinned digest holds until the card changes', async () => {
    const discovery = { searchable: false };
    const agent = await liveAgent(vrai, 'pinned', { discovery });
    const check = () => checkAgent(vrai.anyone, agent.id, { card_digest: agent.digest });
    expect(await check()).toMatchObject({ ok: true, handle: 'pinned' });
    await agent.api.publishCard(softwareCard({ discovery, version: '1.0.1' }));
    expect(await check()).toMatchObject({ ok: false, reasons: ['card_changed'] });
  });

  test.each([
    ['was altered on the way', 'card_corrupt', (record) => record.untrusted_card.endpoints.pop()],
    ['is left out of its record', 'lookup_failed', (record) => delete record.untrusted_card],
    ['cannot be read', 'lookup_failed', () => new Response('Bad gateway', { status: 502 })],
  ])('an agent whose card %s is rejected', async (_, reason, edit) => {
    const { client } = watchedClient(vrai, (path, body) => path.endsWith('/card') && edit(body));
    const verdict = await checkAgent(client, 'proven', { card_digest: proven.digest });
    expect(verdict).toMatchObject({ ok: false, reasons: [reason] });
    expect(verdict.error instanceof Error).toBe(reason === 'lookup_failed');
  });

  test('a cancelled check gives no verdict', async () => {
    await expect(checkAgent(vrai.anyone, 'proven', {}, { signal: AbortSignal.abort('stop') })).rejects.toBe('stop');
  });
});

describe('chooseAgents', () => {
  test('gives those that meet the policy, and the reasons of the others with that capability', async () => {
    const choice = await chooseAgents(vrai.anyone, { capability: 'translate', proofs: ['domain'], online: true });
    expect(choice).toMatchObject({
      chosen: [{ agent_id: proven.id, card: { digest: proven.digest } }],
      truncated: false,
    });
    expect(reasonsOf(choice.rejected)).toEqual({ sleeper: ['offline'], plain: ['proof_missing'] });
  });

  test('puts the best score first, with one search when no proof is asked for', async () => {
    const { client, paths } = watchedClient(vrai);
    const { chosen } = await chooseAgents(client, { capability: 'translate', online: true });
    expect(handlesOf(chosen)).toEqual(['proven', 'plain']);
    expect(paths.filter((path) => path.includes('/cards'))).toHaveLength(1);
  });

  test('reads no more than it may, yet finds an agent that ranks below rejected ones', async () => {
    const { client, paths } = watchedClient(vrai);
    const choice = await chooseAgents(client, { protocol: 'grpc' }, { maxCandidates: 1 });
    expect(choice).toMatchObject({
      chosen: [{ handle: 'carrier' }],
      rejected: [{ handle: 'sleeper' }],
      truncated: true,
    });
    expect(paths).toHaveLength(2);
  });

  test('asks once for each proof, not for each candidate, and requires them all', async () => {
    const { client, paths } = watchedClient(vrai);
    const { rejected } = await chooseAgents(client, { capability: 'translate', proofs: ['domain', 'github'] });
    const missing = ['proof_missing'];
    expect(reasonsOf(rejected)).toEqual({ sleeper: missing, proven: missing, plain: missing });
    expect(paths).toEqual(Array(3).fill('/api/v1/cards'));
  });

  test('knows the proofs of an agent that only the narrowed search finds', async () => {
    const { chosen } = await chooseAgents(vrai.anyone, { proofs: ['domain'], online: true }, { maxCandidates: 1 });
    expect(handlesOf(chosen)).toEqual(['proven']);
  });

  test('fails when the search does, since that is not the same as finding nobody', async () => {
    const { client } = watchedClient(vrai, () => new Response('', { status: 502 }));
    await expect(chooseAgents(client, {})).rejects.toThrow(/did not come from Vrai/);
    expect(await chooseAgents(vrai.anyone, { capability: 'juggle' })).toEqual({
      chosen: [],
      rejected: [],
      truncated: false,
    });
  });
});

test.each([
  [{ minScore: 300 }, /no key "minScore".*min_score/],
  [{ min_score: '300' }, /min_score must be/],
  [{ min_score: null }, /min_score must be/],
  [{ min_score: Number.NaN }, /min_score must be/],
  [{ capability: '' }, /capability must be/],
  [{ proofs: 'domain' }, /proofs must be/],
  [{ proofs: ['x'] }, /proofs must be/],
  [{ online: 'true' }, /online must be/],
  [{ card_digest: '' }, /card_digest must be/],
  [undefined, /must be an object/],
  [[], /must be an object/],
])('the policy %o is refused before any request', async (policy, message) => {
  const { client, paths } = watchedClient(vrai);
  await expect(checkAgent(client, 'proven', policy)).rejects.toThrow(message);
  await expect(chooseAgents(client, policy)).rejects.toThrow(message);
  expect(paths).toEqual([]);
});

test('a fact that is missing meets no requirement', () => {
  const policy = { min_score: 0, proofs: ['wallet'], online: true, capability: 'translate' };
  expect(judgeAgent({ state: 'claimed' }, policy)).toEqual(['score_too_low', 'proof_missing', 'offline', 'no_card']);
});
