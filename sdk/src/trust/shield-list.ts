import { isVraiError, type Vrai } from '../client/index.ts';
import { fromTimestamp } from '../rules/time.ts';

/** An older list is fetched again in the background. */
export const SHIELD_FRESH_MS = 20_000;
/** A check waits for the fetch if the list is older still, so that a voided token is refused within a minute. */
const USABLE_MS = 55_000;
const TIMEOUT_MS = 3000;

/** Follows the Shield's list of voided tokens. While Vrai cannot be reached, the last list stands. */
export class ShieldList {
  readonly #client: Vrai;
  readonly #now: () => number;
  readonly #onError: ((error: unknown) => void) | undefined;
  #voidBefore = new Map<string, number>();
  #askedAt = -Infinity;
  #fetching: Promise<void> | undefined;

  constructor(client: Vrai, now: () => number, onError?: (error: unknown) => void) {
    this.#client = client;
    this.#now = now;
    this.#onError = onError;
  }

  async voids({ sub, iat }: { sub: string; iat: number }): Promise<boolean> {
    // A clock that was set back must not stretch either period.
    const ageMs = Math.abs(this.#now() - this.#askedAt);
    const fetching = ageMs >= SHIELD_FRESH_MS && this.refresh();
    if (ageMs >= USABLE_MS) await fetching;
    return iat < (this.#voidBefore.get(sub) ?? 0);
  }

  refresh(): Promise<void> {
    this.#fetching ??= this.#fetch().finally(() => {
      this.#fetching = undefined;
    });
    return this.#fetching;
  }

  async #fetch(): Promise<void> {
    const startedAt = this.#now();
    try {
      const { entries } = await this.#client.getShield({ timeoutMs: TIMEOUT_MS, maxRetries: 0 });
      // Oldest first, so an agent's latest entry wins.
      this.#voidBefore = new Map(entries.map(({ agent_id, at }) => [agent_id, fromTimestamp(at)]));
    } catch (error) {
      if (!isVraiError(error, 'module_not_active', 'not_found')) this.#onError?.(error);
    }
    this.#askedAt = startedAt;
  }
}
