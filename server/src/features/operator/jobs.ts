import { HOUR_S, type JobsReport, MINUTE_S } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { batched } from '../../storage/batch.ts';
import { sweepUnclaimed } from '../agents/sweep.ts';
import { deliverAlerts } from '../alerts/deliver.ts';
import { watchDeadlines } from '../alerts/overdue.ts';
import { recordEvent } from '../audit/events.ts';
import { recheckProofs } from '../proofs/recheck.ts';
import { removeExpired } from '../service/expiries.ts';
import { scoreDaily } from '../standing/daily-scores.ts';

/**
 * A job finds what is due and handles it in small transactions that check again. Since writes take turns across
 * instances, each step is one instance's alone, and a job is safe to interrupt or repeat.
 */
export interface Job {
  name: JobsReport['jobs'][number]['name'];
  everyS: number;
  /** Gives the number of items handled. */
  run(context: Context): Promise<number>;
}

function job(name: Job['name'], everyS: number, work: Job['run']): Job {
  // Whoever asks during a run shares the next one, so a job never overlaps itself.
  const run = batched(async (context: Context, callers: undefined[]) =>
    Array<number>(callers.length).fill(await work(context)),
  );
  return { name, everyS, run: (context) => run(context, undefined) };
}

export const JOBS: Job[] = [
  job('scores', 10, scoreDaily),
  job('deletions', 5 * MINUTE_S, sweepUnclaimed),
  job('expiries', HOUR_S, removeExpired),
  job('proofs', 5 * MINUTE_S, recheckProofs),
  job('overdue', 30, watchDeadlines),
  job('alerts', 1, deliverAlerts),
];

export const runJobs: Handler<'runJobs'> = async (context) => {
  await context.store.writeUnseen((tx) => recordEvent(tx, { type: 'service.jobs_run', actor: 'operator' }));
  const jobs = [];
  for (const { name, run } of JOBS) jobs.push({ name, handled: await run(context) });
  return { jobs };
};
