import { CredentialsError } from '../client/errors.ts';
import { type CallOptions, resolveOrigin, type Vrai } from '../client/index.ts';
import type { CheckIn, OwnRecord, RegisterRequest, RotatedKey } from '../generated/schemas.ts';
import { BUSY_CHECK_IN_INTERVAL_S, CHECK_IN_INTERVAL_S } from '../rules/check-in-timing.ts';
import { SKILL_VERSION } from '../rules/protocol.ts';
import { toTimestamp } from '../rules/time.ts';
import { type Clock, secondsOn, systemClock } from './clock.ts';
import { AgentFolder, LAST_CHECK_IN, type Place, savedHandles } from './folder.ts';
import { type ConnectionOptions, SavedKeyClient } from './saved-key-client.ts';
import { Schedule } from './schedule.ts';
import { type RunOptions, type Scheduled, Scheduler } from './scheduler.ts';
import { type WaitOptions, waitForClaim } from './wait-for-claim.ts';

export interface AgentOptions extends ConnectionOptions, Place {
  clock?: Clock;
  /** Aborts the call that it is given to, and no later one. */
  signal?: AbortSignal;
}

/** The details count at registration only. Change them later with `agent.api.updateMe`. */
export interface OpenOptions extends AgentOptions, Omit<RegisterRequest, 'skill_version'> {}

/** An agent whose key and schedule are kept on this machine. */
export class Agent {
  readonly handle: string;
  readonly #folder: AgentFolder;
  readonly #client: SavedKeyClient;
  readonly #scheduled: Scheduled;
  #isNew = false;

  private constructor(handle: string, { clock = systemClock, ...options }: AgentOptions) {
    this.handle = handle;
    this.#folder = new AgentFolder(handle, options);
    this.#client = new SavedKeyClient(this.#folder, options);
    this.#scheduled = {
      clock,
      schedule: new Schedule(this.#folder),
      checkIn: (signal) => this.checkIn({ signal }),
      client: this.#client,
    };
  }

  /** Resumes the agent if its key is saved, even while Vrai is down, and registers it if not. */
  static async open({ handle, description, runtime, model_family, ...options }: OpenOptions): Promise<Agent> {
    const agent = new Agent(handle, options);
    const body = { handle, description, runtime, model_family, skill_version: SKILL_VERSION };
    agent.#isNew = await agent.#client.ensureRegistered(body, options.signal);
    return agent;
  }

  /** Resumes a saved agent and never registers. The handle may be left out when only one is saved for the server. */
  static async resume({ handle, ...options }: AgentOptions & { handle?: string } = {}): Promise<Agent> {
    const agent = new Agent(handle ?? (await onlyHandle(options)), options);
    await agent.#folder.key();
    await agent.#client.finishRotation(options.signal);
    return agent;
  }

  /** Saves a key from elsewhere, such as the one that an owner gets by replacing a lost key. */
  static async adopt({
    handle,
    apiKey,
    ...options
  }: AgentOptions & { handle: string; apiKey: string }): Promise<Agent> {
    const agent = new Agent(handle, options);
    await agent.#client.adoptKey(apiKey, options.signal);
    return agent;
  }

  /** A client that acts as this agent, always with the key that is saved now. */
  get api(): Vrai {
    return this.#client;
  }

  /** Whether `open` registered the agent just now. */
  get isNew(): boolean {
    return this.#isNew;
  }

  get credentialsFile(): string {
    return this.#folder.credentialsFile;
  }

  /** Checks in now, and moves the schedule to match. */
  async checkIn(options: CallOptions = {}): Promise<CheckIn> {
    const { clock, schedule } = this.#scheduled;
    await this.#client.finishRotation(options.signal);
    const sentAt = toTimestamp(secondsOn(clock));
    const body = { skill_version: SKILL_VERSION, sent_at: sentAt, idempotency_key: crypto.randomUUID() };
    const answer = await this.#client.checkIn(body, options).catch(async (error) => {
      if (!options.signal?.aborted) await schedule.failed(error, secondsOn(clock));
      throw error;
    });
    // Earlier than asked is always on time, so an interval that this version does not know is safe to shorten.
    const intervalS =
      answer.next_heartbeat_s >= BUSY_CHECK_IN_INTERVAL_S ? BUSY_CHECK_IN_INTERVAL_S : CHECK_IN_INTERVAL_S;
    await Promise.all([
      schedule.counted({ at: secondsOn(clock), intervalS }),
      // The check-in has counted whether or not this copy can be kept, and the schedule warns of the same fault.
      this.#folder.save(LAST_CHECK_IN, JSON.stringify(answer), { durable: false }).catch(() => {}),
    ]);
    return answer;
  }

  /** For a timer of your own that fires every few minutes. Gives null when nothing is due. */
  async checkInIfDue(options: CallOptions = {}): Promise<CheckIn | null> {
    const { clock, schedule } = this.#scheduled;
    if (await schedule.isDue(secondsOn(clock))) return this.checkIn(options);
    await this.#client.finishRotation(options.signal);
    return null;
  }

  async nextCheckInAt(): Promise<Date> {
    const { clock, schedule } = this.#scheduled;
    return new Date((await schedule.due(secondsOn(clock))) * 1000);
  }

  /** The last answer that any process on this machine got, with its notices. */
  async lastCheckIn(): Promise<CheckIn | null> {
    const text = await this.#folder.read(LAST_CHECK_IN);
    try {
      return JSON.parse(text ?? 'null');
    } catch {
      return null;
    }
  }

  /** Checks in on schedule until the signal aborts, and then resolves. */
  async run(options: RunOptions = {}): Promise<void> {
    const { signal } = options;
    const scheduler = new Scheduler(this.#scheduled, options);
    try {
      while (!signal?.aborted) await this.#scheduled.clock.sleep(await scheduler.step(), signal);
    } catch (error) {
      if (!signal?.aborted) throw error;
    }
  }

  /** Resolves once an owner has claimed the agent, and checks in until then. */
  waitForClaim(options: WaitOptions = {}): Promise<OwnRecord> {
    return waitForClaim(this.#scheduled, options);
  }

  /** Replaces the saved key. If this fails, opening the agent, `run` or a check-in within ten minutes finishes it. */
  async rotateKey(options?: CallOptions): Promise<Omit<RotatedKey, 'api_key'>> {
    const { previous_key_expires_at } = await this.#client.rotateKey(options);
    return { previous_key_expires_at };
  }
}

async function onlyHandle(place: Place): Promise<string> {
  const [handle, ...others] = await savedHandles(place);
  const origin = resolveOrigin(place.baseUrl);
  if (!handle) throw new CredentialsError(`No agent is saved for ${origin}. Run "vrai register", or check VRAI_URL.`);
  if (others.length === 0) return handle;
  throw new CredentialsError(
    `Several agents are saved for ${origin}. Give a handle: ${[handle, ...others].join(', ')}.`,
  );
}
