import type { Context } from './context.ts';
import { JOBS } from './features/operator/jobs.ts';
import { markAlive, markIsDue } from './features/service/uptime.ts';

const TICK_MS = 1000;

/** Runs every job now, and from then on when it is due. Resolves once the server is stopping and no job is running. */
export async function runScheduler(context: Context): Promise<void> {
  const { clock, log, metrics, stopping } = context;
  const running = new Map<string, Promise<unknown>>();
  const startedAt = new Map<string, number>();

  function start(name: string, run: (context: Context) => Promise<unknown>): void {
    if (running.has(name)) return;
    startedAt.set(name, clock.now());
    const work = run(context).then(
      (handled) => {
        metrics.jobRan(name, 'ok');
        if (handled) log.info({ job: name, handled }, 'job done');
      },
      (error) => {
        metrics.jobRan(name, 'failed');
        log.error({ job: name, error }, 'job failed');
      },
    );
    running.set(
      name,
      work.finally(() => running.delete(name)),
    );
  }

  function tick(): void {
    if (markIsDue(context)) start('uptime', markAlive);
    for (const { name, everyS, run } of JOBS) {
      // Either way, so that a clock which is set back does not stop the jobs.
      if (Math.abs(clock.now() - (startedAt.get(name) ?? 0)) >= everyS) start(name, run);
    }
  }

  tick();
  const timer = setInterval(tick, TICK_MS);
  await new Promise((resolve) => stopping.addEventListener('abort', resolve));
  clearInterval(timer);
  await Promise.all(running.values());
}
