import { DAY_S, toTimestamp } from '@vrai/sdk';
import { expect, onTestFinished } from 'vitest';
import { openVrai } from '../../support/index.ts';

/** '10:15' or '10:15:23' on the day that test servers start, or '11-03 00:05' on another of that year. */
export function at(time) {
  const [clock, day = '11-02'] = time.split(' ').reverse();
  return `2026-${day}T${clock.padEnd(8, ':00')}Z`;
}

export async function checkInAt(vrai, agent, ...times) {
  let answer;
  for (const time of times) {
    vrai.clock.set(at(time));
    answer = await agent.checkIn();
  }
  return answer;
}

/** Moves on a day, so that today is in the record, and gives the days that hold anything as `[received, on time, credit]`. */
export async function recordOf(vrai, agent) {
  vrai.clock.advance(DAY_S);
  const { daily } = (await vrai.anyone.getAgent(agent.id)).heartbeats;
  expect(daily.at(-1).day).toBe(toTimestamp(vrai.clock.now() - DAY_S).slice(0, 10));
  const used = daily.filter((day) => day.received + day.credit_s > 0);
  return Object.fromEntries(used.map((day) => [day.day.slice(5), [day.received, day.on_time, day.credit_s]]));
}

export async function downtime(vrai, from, until) {
  vrai.clock.set(at(from));
  await vrai.stop();
  vrai.clock.set(at(until));
  await vrai.start();
}

/** Another server on the same PostgreSQL database, with a clock of its own. */
export async function secondInstance(vrai) {
  const other = await openVrai({ env: { ...vrai.environment, PORT: '0' }, start: toTimestamp(vrai.clock.now()) });
  onTestFinished(() => other.close());
  return other;
}

/** What each of several calls came to: 'ok' or its error code. */
export async function outcomes(calls) {
  return (await Promise.allSettled(calls)).map(({ status, reason }) => (status === 'fulfilled' ? 'ok' : reason.code));
}
