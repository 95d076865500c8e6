import { checkAgent, DAY_S, HOUR_S, MINUTE_S } from '@vrai/sdk';
import { describe, expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { codeOf, refusal } from '../../support/index.ts';
import { listening, sharedVraiWithWebhooks } from '../alerts/support.ts';
import { fromNow } from '../owners/support.ts';

const vrai = sharedVraiWithWebhooks();

/** A team's agent with a card, whose team has a webhook. */
async function watched() {
  const team = await vrai.team();
  const agent = await team.enroll();
  await agent.api.publishCard(softwareCard());
  const heard = await listening(vrai, { agent, owner: await team.member() });

  /** Its liveness, once the status, the search, a policy and the fleet have agreed on it. */
  async function livenessAfter(seconds = 0) {
    vrai.clock.advance(seconds);
    const { liveness } = await vrai.anyone.getStatus(agent.id);
    const { cards } = await vrai.anyone.searchCards({ team: team.name, online: true });
    expect(cards.length > 0).toBe(liveness === 'online');
    expect((await checkAgent(vrai.anyone, agent.id, { online: true })).ok).toBe(liveness === 'online');
    expect((await vrai.operator.listFleet(team.name)).agents[0].liveness).toBe(liveness);
    return liveness;
  }
  return { ...heard, team, livenessAfter };
}

describe('by check-ins', () => {
  test('an agent is never, then online, then offline, each since its own moment', async () => {
    const { agent, team, livenessAfter } = await watched();
    const status = () => vrai.anyone.getStatus(agent.handle);
    expect(await status()).toEqual({ liveness: 'never', since: fromNow(vrai), team: team.name });
    const since = fromNow(vrai, MINUTE_S);
    for (const wait of [MINUTE_S, HOUR_S]) {
      vrai.clock.advance(wait);
      await agent.checkIn();
    }
    expect(await livenessAfter(70 * MINUTE_S)).toBe('online');
    expect((await status()).since).toBe(since);
    expect(await livenessAfter(1)).toBe('offline');
    expect((await status()).since).toBe(fromNow(vrai, -1));
  });

  test('the owner hears once, 70 minutes after the claim, of an agent that has never checked in', async () => {
    const { agent, typesAfter } = await watched();
    expect(await typesAfter(70 * MINUTE_S)).toEqual([]);
    expect(await typesAfter(1)).toEqual(['agent.never_checked_in']);
    expect(await typesAfter(DAY_S)).toEqual([]);
    await agent.checkIn();
    expect(await typesAfter()).toEqual(['agent.recovered']);
  });

  test('neither the status nor a search by online may be cached', async () => {
    const { agent } = await watched();
    for (const path of [`/agents/${agent.id}/status`, '/cards?online=true', '/cards?online=false']) {
      expect((await vrai.http(`/api/v1${path}`)).headers.get('cache-control')).toBe('no-store');
    }
  });
});

describe('by presence', () => {
  test('a killed agent is out of the search when its lease ends, and the alarm follows a minute later', async () => {
    const { agent, livenessAfter, typesAfter } = await watched();
    await agent.checkIn();
    await typesAfter();
    expect(await agent.api.renewPresence({ ttl_s: 15 })).toEqual({ expires_at: fromNow(vrai, 15) });
    expect(await livenessAfter(14)).toBe('online');
    expect(await livenessAfter(1)).toBe('offline');
    expect(await typesAfter(MINUTE_S)).toEqual([]);
    expect(await typesAfter(1)).toEqual(['agent.overdue']);
    await agent.api.renewPresence({ ttl_s: 15 });
    expect(await typesAfter()).toEqual(['agent.recovered']);
  });

  test('it is online while any instance holds a lease, and a restart within a minute raises no alarm', async () => {
    const { agent, livenessAfter, typesAfter } = await watched();
    for (const instance of ['a', 'b']) await agent.api.renewPresence({ ttl_s: 600, instance });
    await agent.api.endPresence({ instance: 'a' });
    expect(await livenessAfter()).toBe('online');
    await agent.api.endPresence({ instance: 'b' });
    expect(await livenessAfter()).toBe('offline');
    expect(await typesAfter(59)).toEqual([]);
    await agent.api.renewPresence({ ttl_s: 600, instance: 'c' });
    expect(await typesAfter(5 * MINUTE_S)).toEqual([]);
  });

  test('check-ins decide again a day after the last renewal, and presence never moved the score', async () => {
    const [{ agent, livenessAfter }, twin] = [await watched(), await (await vrai.team()).enroll()];
    await agent.api.renewPresence({ ttl_s: 15 });
    for (let hour = 0; hour < 24; hour++) {
      await Promise.all([agent.checkIn(), twin.checkIn()]);
      expect(await livenessAfter(HOUR_S)).toBe(hour < 23 ? 'offline' : 'online');
    }
    await vrai.operator.runJobs();
    expect((await vrai.anyone.getScore(agent.id)).score).toEqual((await vrai.anyone.getScore(twin.id)).score);
  });

  test("Vrai's own downtime ends no lease", async () => {
    const { agent, livenessAfter, typesAfter } = await watched();
    await agent.api.renewPresence({ ttl_s: 30 });
    await vrai.stop();
    vrai.clock.advance(HOUR_S);
    await vrai.start();
    expect(await typesAfter()).toEqual([]);
    expect(await livenessAfter(29)).toBe('online');
    expect(await livenessAfter(1)).toBe('offline');
  });

  test('a last check-in of an agent whose lease has ended is no return', async () => {
    const { agent, typesAfter } = await watched();
    await agent.api.renewPresence({ ttl_s: 15 });
    expect(await typesAfter(2 * MINUTE_S)).toEqual(['agent.overdue']);
    await agent.checkIn();
    for (const seconds of [0, DAY_S, HOUR_S]) expect(await typesAfter(seconds)).toEqual([]);
    await agent.checkIn();
    expect(await typesAfter()).toEqual(['agent.recovered']);
  });

  test('replicas keep their leases while a rotated key is handed out to them', async () => {
    const { api } = await (await vrai.team()).enroll();
    await api.rotateKey();
    await api.renewPresence({ ttl_s: 15 });
    await api.endPresence();
    vrai.clock.advance(10 * MINUTE_S);
    expect(await codeOf(api.renewPresence({ ttl_s: 15 }))).toBe('invalid_key');
  });

  test('an agent holds up to 20 leases, of 15 to 3,600 seconds', async () => {
    const { api } = await (await vrai.team()).enroll();
    await Promise.all(
      Array.from({ length: 20 }, (_, index) => api.renewPresence({ ttl_s: 15, instance: `pod-${index}` })),
    );
    expect(await codeOf(api.renewPresence({ ttl_s: 15, instance: 'pod-20' }))).toBe('too_many_leases');
    await api.renewPresence({ ttl_s: 15, instance: 'pod-0' });
    vrai.clock.advance(15);
    await api.renewPresence({ ttl_s: 15, instance: 'pod-20' });
    for (const ttl_s of [14, 3601]) expect((await refusal(api.renewPresence({ ttl_s }))).field).toBe('ttl_s');
  });
});

describe('a pause', () => {
  test('comes before leases and check-ins, is told to the owner, and keeps the alarm off until it ends', async () => {
    const { agent, livenessAfter, typesAfter } = await watched();
    await agent.checkIn();
    expect(await agent.api.pause({ until: fromNow(vrai, DAY_S) })).toMatchObject({ liveness: 'paused' });
    expect(await livenessAfter()).toBe('paused');
    expect(await typesAfter(DAY_S - 1)).toEqual(['agent.paused']);
    expect(await livenessAfter(1)).toBe('offline');
    expect(await typesAfter(MINUTE_S + 1)).toEqual(['agent.overdue']);

    await agent.checkIn();
    expect(await typesAfter()).toEqual(['agent.recovered']);
    vrai.clock.advance(DAY_S);
    expect((await vrai.anyone.getAgent(agent.id)).heartbeats).toMatchObject({ received: 2, on_time: 1 });
  });

  test('is begun and ended by the agent or by its owner, for at most 30 days', async () => {
    const { agent, owner, livenessAfter } = await watched();
    await agent.checkIn();
    await owner.pauseAgent(agent.id, { until: fromNow(vrai, 30 * DAY_S) });
    await agent.api.resume();
    expect(await livenessAfter()).toBe('online');
    await agent.api.pause({ until: fromNow(vrai, HOUR_S) });
    await owner.resumeAgent(agent.id);
    expect(await livenessAfter()).toBe('online');
    for (const seconds of [0, 30 * DAY_S + 1]) {
      expect((await refusal(agent.api.pause({ until: fromNow(vrai, seconds) }))).field).toBe('until');
    }
  });

  test('holds while the card says maintenance', async () => {
    const { agent, livenessAfter, typesAfter } = await watched();
    await agent.checkIn();
    await agent.api.publishCard(softwareCard({ status: 'maintenance' }));
    expect(await livenessAfter()).toBe('paused');
    expect(await typesAfter(DAY_S)).toEqual(['agent.paused', 'card.published']);
    await agent.api.publishCard(softwareCard());
    expect(await typesAfter(MINUTE_S)).toEqual(['card.published']);
    await agent.checkIn();
    expect(await livenessAfter()).toBe('online');
  });

  test('does not pass to the next owner', async () => {
    const { agent, owner } = await watched();
    await owner.pauseAgent(agent.id, { until: fromNow(vrai, DAY_S) });
    await owner.releaseAgent(agent.id);
    expect((await vrai.anyone.getStatus(agent.id)).liveness).toBe('never');
  });
});
