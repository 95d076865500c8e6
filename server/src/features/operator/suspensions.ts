import type { SuspensionReason } from '@vrai/sdk';
import { dayOf, judgeCheckIn } from '@vrai/sdk/internal';
import type { Agent, Tx } from '../../storage/db.ts';
import { excuseCheckIn } from '../liveness/check-in-record.ts';
import { lastSuspensionOf, type Suspension, windowsWith } from '../liveness/suspension.ts';
import { voidTokens } from '../shield/revocations.ts';
import { readWindows } from '../windows/declared.ts';

/** Suspending again only changes the reason. */
export async function suspend(tx: Tx, agent: Agent, reason: SuspensionReason): Promise<void> {
  const beginning = !agent.suspendedFor && {
    suspensions: JSON.stringify([...JSON.parse(agent.suspensions), tx.now]),
    lastSuspension: JSON.stringify({ startsAt: await keptOutSince(tx, agent), endsAt: null, overturned: false }),
  };
  await tx.prisma.agent.update({ where: { id: agent.id }, data: { suspendedFor: reason, ...beginning } });
  if (beginning) await voidTokens(tx, agent);
}

/** Lifts the suspension, overturns the latest one, or both. Says whether there was anything to do. */
export async function reinstate(tx: Tx, agent: Agent, overturn: boolean): Promise<boolean> {
  const counted: number[] = JSON.parse(agent.suspensions);
  const latest = lastSuspensionOf(agent) ?? undetailed(agent, counted.at(-1));
  if (!latest || latest.overturned || !(agent.suspendedFor || overturn)) return false;

  const ended: Suspension = { ...latest, endsAt: latest.endsAt ?? tx.now, overturned: overturn };
  const suspensions = JSON.stringify(overturn ? counted.slice(0, -1) : counted);
  await tx.prisma.agent.update({
    where: { id: agent.id },
    data: { suspendedFor: null, suspensions, lastSuspension: JSON.stringify(ended) },
  });
  if (overturn) await excuseLateReturn(tx, agent.id, ended);
  return true;
}

/** An agent that has not been back since an overturned suspension keeps that excuse if this one is overturned too. */
async function keptOutSince(tx: Tx, agent: Agent): Promise<number> {
  const earlier = lastSuspensionOf(agent);
  if (!earlier?.overturned) return tx.now;
  const stillAway = await tx.prisma.activity.count({ where: { agentId: agent.id, lastAt: { lte: earlier.startsAt } } });
  return stillAway ? earlier.startsAt : tx.now;
}

/** Of a suspension that version 2 of the database stored, only the beginning is known. */
function undetailed({ suspendedFor }: Agent, startsAt: number | undefined): Suspension | undefined {
  return startsAt ? { startsAt, endsAt: suspendedFor ? null : startsAt, overturned: false } : undefined;
}

async function excuseLateReturn(tx: Tx, agentId: string, suspension: Suspension): Promise<void> {
  if (!suspension.lateReturn) return;
  const { previous, at } = suspension.lateReturn;
  const verdict = judgeCheckIn(previous, at, windowsWith(suspension, await readWindows(tx)));
  const { record } = await tx.prisma.activity.findUniqueOrThrow({ where: { agentId } });
  await tx.prisma.activity.update({ where: { agentId }, data: { record: excuseCheckIn(record, dayOf(at), verdict) } });
}
