import { CredentialsError, isVraiError } from '../client/errors.ts';
import { type CallOptions, resolveOrigin, type Vrai } from '../client/index.ts';
import type { CheckIn, Grade, Outcome, OwnRecord, RegisterRequest, RotatedKey, Status } from '../generated/schemas.ts';
import { BUSY_CHECK_IN_INTERVAL_S, CHECK_IN_INTERVAL_S } from '../rules/check-in-timing.ts';
import { assertHandle } from '../rules/handle.ts';
import { SKILL_VERSION } from '../rules/protocol.ts';
import { toTimestamp } from '../rules/time.ts';
import { type Clock, secondsOn, systemClock } from './clock.ts';
import { secretFor } from './environment.ts';
import { AgentFolder, LAST_CHECK_IN, type Place, savedHandles } from './folder.ts';
import { type GivenKey, GivenKeyClient } from './given-key-client.ts';
import { type Notes, notesInMemory } from './notes.ts';
import { type Delivery, Outbox } from './outbox.ts';
import { alreadyMade, type CheckInResult } from './replicas.ts';
import { type RunOptions, run } from './run.ts';
import { type ConnectionOptions, SavedKeyClient } from './saved-key-client.ts';
import { Schedule } from './schedule.ts';
import type { Scheduled } from './scheduler.ts';
import { type WaitOptions, waitForClaim } from './wait-for-claim.ts';

export interface AgentOptions extends ConnectionOptions, Place {
  /** With a key, the agent never registers and touches no file. Unless `home` is given, the default is `VRAI_API_KEY`. */
  apiKey?: GivenKey;
  clock?: Clock;
  /** Aborts the call that it is given to, and no later one. */
  signal?: AbortSignal;
}

/** The details count at registration only. Change them later with `agent.api.updateMe`. */
export interface OpenOptions extends AgentOptions, Omit<RegisterRequest, 'skill_version'> {}

export interface RotateOptions extends CallOptions {
  /** The new file for the new key. Required for a key that was given, and only for that. */
  saveTo?: string;
}

/** An agent whose key and schedule are kept in a folder on this machine, or whose key is given to it. */
export class Agent {
  readonly handle: string;
  readonly #notes: Notes;
  readonly #client: SavedKeyClient | GivenKeyClient;
  readonly #scheduled: Scheduled;
  readonly #outbox: Outbox;
  #isNew = false;

  private constructor(handle: string, notes: Notes, client: SavedKeyClient | GivenKeyClient, clock = systemClock) {
    this.handle = handle;
    this.#notes = notes;
    this.#client = client;
    this.#outbox = new Outbox(client, notes);
    this.#scheduled = {
      handle,
      clock,
      schedule: new Schedule(notes),
      checkIn: (signal) => this.#checkIn({ signal }),
      client,
      saved: client instanceof SavedKeyClient ? client : undefined,
    };
  }

  /** Resumes the agent if its key is given or saved, even while Vrai is down, and registers it if not. */
  static async open({ handle, description, runtime, model_family, ...options }: OpenOptions): Promise<Agent> {
    if (givenKey(options) !== undefined) return Agent.resume({ handle, ...options });
    const { agent, client } = Agent.#inFolder(handle, options);
    const body = { handle, description, runtime, model_family, skill_version: SKILL_VERSION };
    agent.#isNew = await client.ensureRegistered(body, options.signal);
    return agent;
  }

  /** Never registers. The handle may be left out when the key is given, or only one is saved for the server. */
  static async resume({ handle, ...options }: AgentOptions & { handle?: string } = {}): Promise<Agent> {
    const key = givenKey(options);
    if (key !== undefined) return Agent.#withKey(key, handle, options);
    const { agent, client, folder } = Agent.#inFolder(handle ?? (await onlyHandle(options)), options);
    await folder.key();
    await client.finishRotation(options.signal);
    return agent;
  }

  /** Saves a key from elsewhere, such as the one that an owner gets by replacing a lost key. */
  static async adopt({
    handle,
    apiKey,
    ...options
  }: AgentOptions & { handle: string; apiKey: string }): Promise<Agent> {
    const { agent, client } = Agent.#inFolder(handle, options);
    await client.adoptKey(apiKey, options.signal);
    return agent;
  }

  static #inFolder(
    handle: string,
    options: AgentOptions,
  ): { agent: Agent; client: SavedKeyClient; folder: AgentFolder } {
    const folder = new AgentFolder(handle, options);
    const client = new SavedKeyClient(folder, options);
    return { agent: new Agent(handle, folder, client, options.clock), client, folder };
  }

  static async #withKey(key: GivenKey, handle: string | undefined, options: AgentOptions): Promise<Agent> {
    const { signal, clock } = options;
    const client = new GivenKeyClient(key, options);
    if (handle !== undefined) {
      assertHandle(handle);
      await client.confirm(handle, signal);
    }
    return new Agent(handle ?? (await client.getMe({ signal })).handle, notesInMemory(), client, clock);
  }

  /** A client that acts as this agent, always with its current key. */
  get api(): Vrai {
    return this.#client;
  }

  /** Whether `open` registered the agent just now. */
  get isNew(): boolean {
    return this.#isNew;
  }

  /** Null for a key that was given. */
  get credentialsFile(): string | null {
    return this.#notes instanceof AgentFolder ? this.#notes.credentialsFile : null;
  }

  /** Checks in now, and moves the schedule to match. With a given key, one that a replica has just made will do. */
  checkIn(options: CallOptions = {}): Promise<CheckInResult> {
    return this.#checkIn(options).catch((error) => {
      if (this.#scheduled.saved || !isVraiError(error, 'heartbeat_too_soon')) throw error;
      return alreadyMade(this.#client, error, { ...options, now: secondsOn(this.#scheduled.clock) });
    });
  }

  async #checkIn(options: CallOptions): Promise<CheckIn> {
    const { clock, schedule, saved } = this.#scheduled;
    await saved?.finishRotation(options.signal);
    const body = { sent_at: toTimestamp(secondsOn(clock)) };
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
      this.#notes.save(LAST_CHECK_IN, JSON.stringify(answer), { durable: false }).catch(() => {}),
      this.#outbox.flush().catch(() => {}),
    ]);
    return answer;
  }

  /** For a timer of your own that fires every few minutes. Gives null when nothing is due. */
  async checkInIfDue(options: CallOptions = {}): Promise<CheckIn | null> {
    const { clock, schedule, saved } = this.#scheduled;
    if (await schedule.isDue(secondsOn(clock))) {
      const answer = await this.checkIn(options);
      return answer.already_made ? null : answer;
    }
    await saved?.finishRotation(options.signal);
    return null;
  }

  async nextCheckInAt(): Promise<Date> {
    const { clock, schedule } = this.#scheduled;
    return new Date((await schedule.due(secondsOn(clock))) * 1000);
  }

  /** The last answer that this process got, or any that shares its folder, with its notices. */
  async lastCheckIn(): Promise<CheckIn | null> {
    const text = await this.#notes.read(LAST_CHECK_IN);
    try {
      return JSON.parse(text ?? 'null');
    } catch {
      return null;
    }
  }

  /** Checks in on schedule until the signal aborts, and then resolves. */
  run(options: RunOptions = {}): Promise<void> {
    return run(this.#scheduled, options);
  }

  /** The agent's liveness and team, as others see them. */
  status(options?: CallOptions): Promise<Status> {
    return this.#client.getStatus(this.handle, options);
  }

  /** Raises no alarm until then, at most 30 days ahead. It pauses every replica, and excuses no check-in for the score. */
  async pause(until: Date, options?: CallOptions): Promise<Status> {
    if (!(until instanceof Date) || Number.isNaN(until.getTime())) throw new TypeError('A pause ends at a valid Date.');
    return this.#client.pause({ until: toTimestamp(Math.floor(until.getTime() / 1000)) }, options);
  }

  /** Ends a pause, if one is running. */
  resume(options?: CallOptions): Promise<void> {
    return this.#client.resume(options);
  }

  /** Grades a job that this agent asked for. While Vrai is down, the grade is kept and sent later. */
  grade(jobId: string, grade: Grade): Promise<Delivery> {
    return this.#outbox.send('grade', jobId, grade);
  }

  /** Records whether this agent gave a result. While Vrai is down, the outcome is kept and sent later. */
  recordOutcome(jobId: string, outcome: Outcome): Promise<Delivery> {
    return this.#outbox.send('outcome', jobId, outcome);
  }

  /** Sends the grades and outcomes that were kept, as every check-in does. Gives how many are still waiting. */
  sendKept(): Promise<number> {
    return this.#outbox.flush();
  }

  /** Resolves once an owner has claimed the agent, and checks in until then. */
  waitForClaim(options: WaitOptions = {}): Promise<OwnRecord> {
    return waitForClaim(this.#scheduled, options);
  }

  /**
   * Replaces the key. If this fails, there are ten minutes to finish it: for a saved key by opening the agent, `run` or
   * a check-in, and for a given one by the same call.
   */
  async rotateKey({ saveTo, ...options }: RotateOptions = {}): Promise<Omit<RotatedKey, 'api_key'>> {
    const client = this.#client;
    if (saveTo && client instanceof SavedKeyClient) {
      throw new TypeError(`This key is kept in ${this.credentialsFile}, so the new one goes there and nowhere else.`);
    }
    const { previous_key_expires_at } = await (saveTo && client instanceof GivenKeyClient
      ? client.rotateKeyInto(saveTo, options)
      : this.api.rotateKey(options));
    return { previous_key_expires_at };
  }
}

function givenKey({ apiKey, home, baseUrl }: AgentOptions): GivenKey | undefined {
  return apiKey ?? (home ? undefined : secretFor(baseUrl, 'VRAI_API_KEY'));
}

async function onlyHandle(place: Place): Promise<string> {
  const [handle, ...others] = await savedHandles(place);
  const origin = resolveOrigin(place.baseUrl);
  if (!handle)
    throw new CredentialsError(
      `No agent is saved for ${origin}. Run "vrai register", set VRAI_API_KEY, or check VRAI_URL.`,
    );
  if (others.length === 0) return handle;
  throw new CredentialsError(
    `Several agents are saved for ${origin}. Give a handle: ${[handle, ...others].join(', ')}.`,
  );
}
