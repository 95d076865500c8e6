import { expect, onTestFinished, test } from 'vitest';
import { startWebhookReceiver } from '../../stand-ins/webhook-receiver.ts';
import { startVrai } from '../../support/index.ts';
import { INTERRUPTIONS } from './interruptions.ts';
import { DAY, HOUR, stamp } from './model.ts';
import { randomFrom, SEED } from './random.ts';

const DAYS = 45;
/** Each agent's second of the hour. One's credit always crosses midnight, and one tries just as scoring falls due. */
const OFFSETS = [0, 300, 3599];

test(`agents that keep their schedule lose no point and raise no alarm through ${DAYS} troubled days (seed ${SEED})`, async () => {
  const vrai = await startVrai({ start: '2026-11-01T23:00:00Z', env: { VRAI_ALLOW_INTERNAL_WEBHOOKS: 'true' } });
  const { clock } = vrai;
  const random = randomFrom('punctual');
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const receiver = await startWebhookReceiver();
  onTestFinished(() => receiver.close());
  const agents = [];
  for (const offset of OFFSETS)
    agents.push({ ...(await vrai.claimed(undefined, 'ada')), nextTry: clock.now() + offset });
  const { secret } = await (await vrai.strongOwnerOf(agents[0])).setWebhook({ url: receiver.url });

  const startedAt = clock.now();
  const seen = new Set();
  async function expectNoBlame() {
    await vrai.operator.runJobs();
    if (clock.now() < startedAt + 3 * DAY) return;
    for (const { id } of agents) {
      const { online, score } = await vrai.anyone.getScore(id);
      // The last hour of the 30 days is credited to the day after, which costs a young agent up to 3 points.
      const fullMarks = Math.round(
        150 - (150 * 2 * HOUR) / Math.min(30 * DAY, clock.now() - startedAt - 2 * DAY + HOUR),
      );
      expect(online, stamp(clock.now())).toBe(true);
      expect(score.components[1].value, stamp(clock.now())).toBeGreaterThanOrEqual(fullMarks);
    }
  }

  while (clock.now() < startedAt + DAYS * DAY) {
    const agent = agents.reduce((a, b) => (a.nextTry <= b.nextTry ? a : b));
    clock.advance(agent.nextTry - clock.now());
    if (clock.now() > startedAt + 3 * DAY && random() < 0.025) {
      // It begins on this agent's very second, and another may follow within a minute.
      do {
        const { name, seconds, run } = pick(INTERRUPTIONS);
        await run(vrai, pick(seconds), () => agent.checkIn().then(() => vrai.operator.runJobs()));
        seen.add(name);
        await expectNoBlame();
      } while (random() < 0.3);
      for (const each of agents) while (each.nextTry < clock.now()) each.nextTry += HOUR;
    } else {
      await agent.checkIn();
      agent.nextTry += HOUR;
      if (clock.now() % DAY === 300) await expectNoBlame();
    }
  }

  expect(seen.size).toBe(INTERRUPTIONS.length);
  expect(receiver.events(secret)).toEqual([]);
  for (const { id } of agents) {
    const { received, on_time: onTime } = (await vrai.anyone.getAgent(id)).heartbeats;
    expect(onTime).toBe(received);
  }
}, 300_000);
