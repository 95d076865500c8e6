import { DAY_S, HOUR_S, MINUTE_S } from '@vrai/sdk';
import { dayOf, type Period } from '@vrai/sdk/internal';
import { CLOCK_TOLERANCE_S } from '../../core/clock.ts';
import { idAt } from '../../core/ids.ts';
import type { Column, Prisma, Tx } from '../../storage/db.ts';
import { readFact, writeFact } from '../../storage/facts.ts';
import { restoreReplaced } from '../check-ins/replaced.ts';
import { startRebuild } from '../derived/rebuild.ts';
import { forgetJobsAfter } from '../grades/wrong-clock.ts';
import { lastSuspensionOf } from '../liveness/suspension.ts';
import { addDowntime, moveEnd } from '../windows/declared.ts';

type TimeColumns = { [Model in Prisma.ModelName]?: Partial<Record<Column<Model>, number>> };

/** Each stored time, with the furthest that it can lie ahead of a clock that is right. */
const FURTHEST_AHEAD_S: TimeColumns = {
  Activity: { lastAt: 0, onlineSince: 0 },
  Agent: {
    createdAt: 0,
    keyIssuedAt: 0,
    previousKeyEndsAt: 10 * MINUTE_S,
    claimedAt: 0,
    unclaimedSince: 0,
    firstClaimedAt: 0,
    overdueAt: 0,
    pausedAt: 0,
    pausedUntil: 30 * DAY_S,
  },
  Card: { statusSince: 0 },
  CardRevision: { publishedAt: 0 },
  Challenge: { expiresAt: 10 * MINUTE_S },
  Claim: { since: 0, issuedAt: 0, expiresAt: 2 * DAY_S },
  Delivery: { dueAt: 0 },
  Destination: { lastAttemptAt: 0, heldUntil: 0, confirmBy: DAY_S },
  HeldHandle: { endsAt: 90 * DAY_S },
  Owner: { createdAt: 0 },
  OwnerLink: { expiresAt: 15 * MINUTE_S },
  Post: { acceptedAt: 0 },
  Proof: { verifiedAt: 0, recheckAt: DAY_S },
  Recovery: { since: 0 },
  Report: { at: 0 },
  Revocation: { at: 0 },
  Session: { expiresAt: 7 * DAY_S, strongUntil: 30 * MINUTE_S, stepUpAt: 0 },
  Watch: { checkAt: 0 },
  StaffSession: { expiresAt: 12 * HOUR_S, strongUntil: 30 * MINUTE_S },
  TeamToken: { createdAt: 0, lastUsedAt: 0 },
};

/**
 * For a clock that has fallen back into a downtime window, which shows that the jump behind that window was wrong.
 * After any other fall the new time may be the wrong one, so this changes nothing and gives false.
 */
export async function undoFuture(tx: Tx): Promise<boolean> {
  const { prisma, now } = tx;
  const future = { gt: now + CLOCK_TOLERANCE_S };
  const jump = await prisma.window.findFirst({
    where: { cause: 'downtime', startsAt: { lte: future.gt }, endsAt: future },
  });
  if (!jump) return false;

  await moveEnd(tx, jump, jump.startsAt);
  await prisma.window.deleteMany({
    where: { OR: [{ id: jump.id }, { cause: { not: 'operator' }, startsAt: future }] },
  });
  await prisma.counter.deleteMany({ where: { day: { gt: dayOf(now) } } });
  await prisma.presence.deleteMany({ where: { renewedAt: future } });
  await restoreReplaced(tx, future);
  await forgetJobsAfter(tx, future.gt);
  await redateEvents(tx);
  await redateSuspensions(tx);
  for (const [table, columns] of Object.entries(FURTHEST_AHEAD_S)) {
    for (const [column, aheadS] of Object.entries(columns)) {
      await tx.bulk.query(`UPDATE "${table}" SET "${column}" = ? WHERE "${column}" > ?`, [
        now + aheadS,
        future.gt + aheadS,
      ]);
    }
  }
  const replacedAt = (await readFact(tx, 'signing_keys_replaced_at')) ?? [];
  writeFact(tx, 'signing_keys_replaced_at', notAfter(now, replacedAt));
  // The check-ins that were undone have to be excused.
  await addDowntime(tx, { startsAt: Math.min(jump.startsAt, now), endsAt: now });
  startRebuild(tx);
  return true;
}

/** For a clock that was behind `during` a time, and is now back. Waits that began then must not count as served. */
export async function undoPast(tx: Tx, { startsAt: gte, endsAt }: Period): Promise<void> {
  const { prisma, now } = tx;
  const during = { gte, lte: endsAt + CLOCK_TOLERANCE_S };
  const later = { increment: now - endsAt };
  await restoreReplaced(tx, during);
  await prisma.agent.updateMany({ where: { unclaimedSince: during }, data: { unclaimedSince: now } });
  await prisma.claim.updateMany({ where: { issuedAt: during }, data: { since: now, issuedAt: now, expiresAt: later } });
  await prisma.recovery.updateMany({ where: { since: during }, data: { since: now, expiresAt: later } });
  startRebuild(tx);
}

/** An event's id begins with its time, and gives its place in the log. */
async function redateEvents({ prisma, now, newId }: Tx): Promise<void> {
  const id = { gt: idAt('evt', now + CLOCK_TOLERANCE_S) };
  await prisma.event.deleteMany({ where: { id, actor: 'vrai', subjectId: null } });
  for (const where of await prisma.event.findMany({ where: { id }, select: { id: true }, orderBy: { id: 'asc' } })) {
    await prisma.event.updateMany({ where, data: { id: newId('evt'), at: now } });
  }
}

async function redateSuspensions({ prisma, now }: Tx): Promise<void> {
  for (const agent of await prisma.agent.findMany({ where: { lastSuspension: { not: null } } })) {
    const latest = lastSuspensionOf(agent);
    if (!latest || Math.max(latest.startsAt, latest.endsAt ?? 0, latest.lateReturn?.at ?? 0) <= now) continue;
    const { startsAt, endsAt, overturned } = latest;
    const redated = { startsAt: Math.min(startsAt, now), endsAt: endsAt && Math.min(endsAt, now), overturned };
    const suspensions = JSON.stringify(notAfter(now, JSON.parse(agent.suspensions)));
    await prisma.agent.update({
      where: { id: agent.id },
      data: { suspensions, lastSuspension: JSON.stringify(redated) },
    });
  }
}

function notAfter(limit: number, times: number[]): number[] {
  return times.map((time) => Math.min(time, limit));
}
