import { ConnectionError, isVraiError, NotFromVraiError } from '../client/errors.ts';
import type { Claim, OwnRecord } from '../generated/schemas.ts';
import { MINUTE_S } from '../rules/time.ts';
import { secondsOn } from './clock.ts';
import { report, type Scheduled, Scheduler, type SchedulerOptions } from './scheduler.ts';

const FIRST_POLL_MS = 500;
/** Half of an agent's hourly allowance of calls. */
const LONGEST_POLL_MS = 10_000;

export interface WaitOptions extends SchedulerOptions {
  /** Gets the current claim, and each one that follows it. Send its `url` to the owner. */
  onClaim?: (claim: Claim) => unknown;
}

/** Looks until the agent is claimed, checking in meanwhile: that is what brings new links and prevents deletion. */
export async function waitForClaim(agent: Scheduled, options: WaitOptions): Promise<OwnRecord> {
  const { signal, onClaim } = options;
  const scheduler = new Scheduler(agent, options);
  let shownCode: string | undefined;
  let quietUntil = 0;

  const look = (): Promise<OwnRecord | undefined> =>
    agent.client.getMe({ signal }).catch(async (error) => {
      signal?.throwIfAborted();
      quietUntil = await nextLookAfter(error, agent);
      void report(error, options);
      return undefined;
    });

  for (let pollMs = FIRST_POLL_MS; ; pollMs = Math.min(pollMs * 2, LONGEST_POLL_MS)) {
    await scheduler.step();
    const me = secondsOn(agent.clock) >= quietUntil ? await look() : undefined;
    if (me?.claimed) return me;
    if (me?.claim && me.claim.code !== shownCode) {
      shownCode = me.claim.code;
      await onClaim?.(me.claim);
    }
    await agent.clock.sleep(pollMs, signal);
  }
}

/** Throws the error again if no amount of waiting would help. */
async function nextLookAfter(error: unknown, { clock, schedule }: Scheduled): Promise<number> {
  const now = secondsOn(clock);
  if (error instanceof NotFromVraiError) return Math.max(await schedule.due(now), now + MINUTE_S);
  if (isVraiError(error, 'rate_limited', 'unavailable')) return now + error.retryAfterS;
  if (error instanceof ConnectionError || isVraiError(error, 'internal')) return now + MINUTE_S;
  throw error;
}
