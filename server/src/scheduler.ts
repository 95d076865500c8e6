import type { Context } from './context.ts';
import { JOBS } from './jobs.ts';

const TICK_MS = 1000;
const FOLLOW_CARDS_EVERY_S = 10;

/** Runs every job now, and from then on when it is due. Resolves once the server is stopping and no job is running. */
export async function runScheduler(context: Context): Promise<void> {
  const { clock, log, metrics, search, stopping, uptime } = context;
  // Each instance has a search index of its own, so keeping that warm is no job for the operator to run.
  const chores = [...JOBS, { name: 'search', everyS: FOLLOW_CARDS_EVERY_S, run: () => search.catchUp() }];
  const underWay = new Set<Promise<void>>();
  /** The jobs whose latest run has neither ended nor allowed the next. */
  const busy = new Set<string>();
  const startedAt = new Map<string, number>();

  async function start(
    name: string,
    run: (context: Context, allowNextRun: () => void) => Promise<unknown>,
  ): Promise<void> {
    if (busy.has(name)) return;
    busy.add(name);
    startedAt.set(name, clock.now());
    await new Promise<void>((allowNextRun) => {
      const work = report(name, run(context, allowNextRun)).finally(() => {
        underWay.delete(work);
        allowNextRun();
      });
      underWay.add(work);
    });
    busy.delete(name);
  }

  async function report(job: string, work: Promise<unknown>): Promise<void> {
    try {
      const handled = await work;
      metrics.jobRan(job, 'ok');
      if (handled) log.info({ job, handled }, 'job done');
    } catch (error) {
      metrics.jobRan(job, 'failed');
      log.error({ job, error }, 'job failed');
    }
  }

  function tick(): void {
    if (uptime.markIsDue) void start('uptime', () => uptime.mark());
    for (const { name, everyS, run } of chores) {
      // Either way, so that a clock which is set back does not stop the jobs.
      if (Math.abs(clock.now() - (startedAt.get(name) ?? 0)) >= everyS) void start(name, run);
    }
  }

  tick();
  const timer = setInterval(tick, TICK_MS);
  await new Promise((resolve) => stopping.addEventListener('abort', resolve));
  clearInterval(timer);
  await Promise.all(underWay);
}
