import { DAY_S, fromTimestamp, type Status, toTimestamp } from '@vrai/sdk';
import { writeAsAgent } from '../../access/credentials.ts';
import type { Handler } from '../../call.ts';
import { invalidField, Refusal } from '../../core/refusal.ts';
import type { Agent, Tx } from '../../storage/db.ts';
import { recordAndAlert } from '../alerts/record-and-alert.ts';
import { scheduleOverdueCheck } from '../alerts/watch.ts';
import { type Actor, recordEvent } from '../audit/events.ts';
import { agentsChanged } from '../derived/refresh.ts';
import { changeOwnAgent } from '../owners/manage-agents.ts';
import { statusOf } from './status.ts';

const LONGEST_PAUSE_S = 30 * DAY_S;

export const pause: Handler<'pause'> = (context, call) =>
  writeAsAgent(context, call, (tx, agent) => startPause(tx, agent, call.body.until, 'agent'));

export const pauseAgent: Handler<'pauseAgent'> = (context, call) =>
  changeOwnAgent(context, call, (tx, agent) => startPause(tx, agent, call.body.until, 'owner'));

export const resume: Handler<'resume'> = (context, call) =>
  writeAsAgent(context, call, (tx, agent) => endPause(tx, agent, 'agent'));

export const resumeAgent: Handler<'resumeAgent'> = (context, call) =>
  changeOwnAgent(context, call, (tx, agent) => endPause(tx, agent, 'owner'));

async function startPause(tx: Tx, agent: Agent, until: string, actor: Actor): Promise<Status> {
  const { now } = tx;
  const pausedUntil = fromTimestamp(until);
  // Negated, so that a time which JavaScript cannot read is refused too.
  if (!(pausedUntil > now && pausedUntil <= now + LONGEST_PAUSE_S)) throw invalidField('until');
  if (agent.suspendedFor) throw new Refusal('agent_suspended');
  if (pausedUntil === agent.pausedUntil) return statusOf(tx, agent, now);

  const paused = await change(tx, agent, { pausedAt: isPaused(agent, now) ? agent.pausedAt : now, pausedUntil });
  // A longer pause is told too, since it keeps the alarm off for longer.
  await recordAndAlert(tx, { type: 'agent.paused', actor, agent, data: { until: toTimestamp(pausedUntil) } });
  return statusOf(tx, paused, now);
}

async function endPause(tx: Tx, agent: Agent, actor: Actor): Promise<void> {
  if (!isPaused(agent, tx.now)) return;
  await change(tx, agent, { pausedAt: agent.pausedAt, pausedUntil: tx.now });
  await recordEvent(tx, { type: 'agent.resumed', actor, agent });
}

async function change(tx: Tx, { id }: Agent, data: Pick<Agent, 'pausedAt' | 'pausedUntil'>): Promise<Agent> {
  const agent = await tx.prisma.agent.update({ where: { id }, data });
  await agentsChanged(tx, [id]);
  await scheduleOverdueCheck(tx, [id]);
  return agent;
}

function isPaused({ pausedUntil }: Agent, now: number): boolean {
  return now < (pausedUntil ?? 0);
}
