import { type Grade, type GradedJob, type LatestGrade, type Outcome, toTimestamp } from '@vrai/sdk';
import { openModules } from '../../access/modules.ts';
import type { Agent, Db, Dialect, Job } from '../../storage/db.ts';
import { givenRows, NUMBER, rowsWhere, type Selection } from '../../storage/selections.ts';

// The grades that have lately begun to show: to their callee in a check-in, and to everyone in `/latest`.

const GRADES_AT_ONCE = 20;
export const SHOWN = ['id', 'callerId', 'calleeId', 'grade', 'outcome', 'shownAt'] as const;

export type ShownJob = Pick<Job, (typeof SHOWN)[number]>;

/** For each of these agents under its present owner, the latest jobs that have shown since its last check-in. */
export function shownSinceCheckIn(agents: Pick<Agent, 'id' | 'ownerId'>[], now: number): Selection<ShownJob[]> {
  const latest = `SELECT "id" FROM "Job" j WHERE j."calleeId" = given."id" AND j."calleeOwnerId" = given."ownerId"
    AND j."shownAt" >= coalesce((SELECT "lastAt" FROM "Activity" WHERE "agentId" = given."id"), 0)
    AND j."shownAt" <= ${NUMBER} ORDER BY j."shownAt" DESC LIMIT ${GRADES_AT_ONCE}`;
  const clause = (dialect: Dialect): string => {
    const given = `(${givenRows(dialect, 'Agent', ['id', 'ownerId'])}) AS given`;
    return dialect === 'sqlite'
      ? `"id" IN (SELECT picked."id" FROM ${given} CROSS JOIN "Job" picked ON picked."id" IN (${latest}))`
      : `"id" = ANY (ARRAY(SELECT picked."id" FROM ${given}, LATERAL (${latest}) AS picked))`;
  };
  const owned = agents.flatMap(({ id, ownerId }) => (ownerId ? [{ id, ownerId }] : []));
  return rowsWhere('Job', clause, [JSON.stringify(owned), now], SHOWN);
}

export function gradedJobs(jobs: ShownJob[]): GradedJob[] {
  return jobs
    .toSorted((a, b) => Number(b.shownAt) - Number(a.shownAt) || (a.id < b.id ? 1 : -1))
    .map(({ id, callerId, grade, outcome, shownAt }) => ({
      job_id: id,
      caller_id: callerId,
      grade: grade as Grade,
      outcome: outcome as Outcome | null,
      at: toTimestamp(shownAt as number),
    }));
}

export async function latestGrades(db: Db, now: number): Promise<LatestGrade[]> {
  if (!(await openModules(db)).includes('ratings')) return [];
  // Subqueries rather than joins, so that either database walks the jobs newest first and stops.
  const rows = await db.bulk.query<{ handle: string; grade: Grade; shownAt: number }>(
    `SELECT (SELECT "handle" FROM "Agent" WHERE "id" = j."calleeId") AS "handle", "grade", "shownAt" FROM "Job" j
     WHERE "isNotable" = true AND "shownAt" <= ? AND (SELECT "isVouched" FROM "Owner" WHERE "id" = j."callerOwnerId")
       AND (SELECT "claimedAt" = j."calleeClaimedAt" AND "ownerId" <> j."callerOwnerId" AND "suspendedFor" IS NULL
            FROM "Agent" a JOIN "Listing" l ON l."agentId" = a."id" WHERE a."id" = j."calleeId")
     ORDER BY "shownAt" DESC LIMIT ${GRADES_AT_ONCE}`,
    [now],
  );
  return rows.map(({ handle, grade, shownAt }) => ({ handle, grade, at: toTimestamp(shownAt) }));
}
