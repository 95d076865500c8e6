import { HOUR_S, type JobsReport, MINUTE_S } from '@vrai/sdk';
import type { Handler } from './call.ts';
import type { Context } from './context.ts';
import { sweepUnclaimed } from './features/agents/sweep.ts';
import { deliverAlerts } from './features/alerts/deliver.ts';
import { watchDeadlines } from './features/alerts/overdue.ts';
import { recordEvent } from './features/audit/events.ts';
import { removeOldEvents } from './features/audit/retention.ts';
import { rebuildIfDue } from './features/derived/rebuild.ts';
import { recheckProofs } from './features/proofs/recheck.ts';
import { removeExpired } from './features/service/expiries.ts';
import { clockIsOnTrial } from './features/uptime/marks.ts';

/**
 * A job finds what is due and handles it in small transactions that check again. Since writes take turns across
 * instances, each step is one run's alone, and a job is safe to interrupt, to repeat or to run twice at once.
 */
export interface Job {
  name: JobsReport['jobs'][number]['name'];
  everyS: number;
  /** Gives the number of items handled. The scheduler starts no other run until this one ends or calls `allowNextRun`. */
  run(context: Context, allowNextRun?: () => void): Promise<number>;
}

/** For a job that deletes by the clock. */
function onTrustedClock(run: Job['run']): Job['run'] {
  return async (context) => {
    const { clock, store, uptime } = context;
    const jumps = clock.jumps();
    await uptime.mark();
    return (await clockIsOnTrial(store.read, clock.now())) || clock.jumps() !== jumps ? 0 : run(context);
  };
}

export const JOBS: Job[] = [
  { name: 'scores', everyS: 10, run: rebuildIfDue },
  { name: 'deletions', everyS: 5 * MINUTE_S, run: onTrustedClock(sweepUnclaimed) },
  { name: 'expiries', everyS: HOUR_S, run: onTrustedClock(removeExpired) },
  { name: 'events', everyS: HOUR_S, run: onTrustedClock(removeOldEvents) },
  { name: 'proofs', everyS: 5 * MINUTE_S, run: recheckProofs },
  { name: 'overdue', everyS: 10, run: watchDeadlines },
  { name: 'alerts', everyS: 1, run: deliverAlerts },
];

export const runJobs: Handler<'runJobs'> = async (context) => {
  await context.store.writeKeepingCache((tx) => recordEvent(tx, { type: 'service.jobs_run', actor: 'operator' }));
  const jobs = [];
  for (const { name, run } of JOBS) jobs.push({ name, handled: await run(context) });
  return { jobs };
};
