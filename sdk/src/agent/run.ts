import { Presence, type PresenceOptions } from './presence.ts';
import { joinReplicas } from './replicas.ts';
import { report, type Scheduled, Scheduler, type SchedulerOptions } from './scheduler.ts';
import { beforeShutdown } from './shutdown.ts';

export interface RunOptions extends SchedulerOptions {
  /** Also holds a presence lease, which ends when the signal aborts or the process gets SIGTERM or SIGINT. */
  presence?: boolean | PresenceOptions;
}

export async function run(agent: Scheduled, { presence, ...options }: RunOptions): Promise<void> {
  if (!presence) return keepSchedule(agent, options);

  const lease = new Presence(agent.client, agent.clock, presence === true ? {} : presence);
  const stop = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, stop.signal]) : stop.signal;
  const holding = lease.hold(signal, (error) => report(error, options));
  const end = async (): Promise<void> => {
    stop.abort();
    await holding;
    withdraw();
  };
  const withdraw = beforeShutdown(end);
  await keepSchedule(agent, { ...options, signal }).finally(end);
}

async function keepSchedule(agent: Scheduled, options: SchedulerOptions): Promise<void> {
  const { signal } = options;
  const scheduler = new Scheduler(agent, options);
  if (!agent.saved) await joinReplicas(agent, signal);
  try {
    while (!signal?.aborted) await agent.clock.sleep(await scheduler.step(), signal);
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}
