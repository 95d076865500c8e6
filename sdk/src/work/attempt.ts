import type { Agent } from '../agent/agent.ts';
import { ignoring } from '../client/errors.ts';
import type { AgentCard } from '../generated/schemas.ts';
import { type Endpoint, endpointsFor } from '../rules/card/endpoints.ts';
import { JOB_HEADER } from '../rules/protocol.ts';
import { parseUrl } from '../rules/url.ts';
import type { ChosenAgent } from '../trust/choose.ts';
import { ClientWatch, type Progress } from './client-watch.ts';
import { Line } from './line.ts';

const DEFAULT_TIMEOUT_MS = 120_000;
const GOODBYE_MS = 2000;
const ONE_RESULT =
  'A request failed after the agent had given a result. A job ends with its result, so hire again for more.';

/** What a protocol adds to hiring. */
export interface Adapter<Client> {
  protocol: Endpoint['protocol'];
  canUse?(endpoint: Endpoint): boolean;
  connect(card: AgentCard, endpoint: Endpoint, fetch: typeof globalThis.fetch): Promise<Client>;
  progressOf(answer: unknown): Progress | undefined;
  close?(client: Client): Promise<void>;
}

/** The call itself. It runs once for each agent that is tried. */
export type Work<Client, Result> = (client: Client, agent: ChosenAgent) => Promise<Result>;

export interface HireOptions {
  /** How many agents may get the work, one after another. The default is 3; give 1 if it must not be done twice. */
  attempts?: number;
  /** For each of them. The default is two minutes, and the most is the five that a job's token lasts. */
  timeoutMs?: number;
  /** Allows endpoints at internal addresses: all of them, or those of these hosts, each with an optional port. */
  allowInternal?: boolean | string[];
  /** More headers for this agent's endpoint, such as its `Authorization`. */
  headers?: (agent: ChosenAgent) => HeadersInit | undefined | Promise<HeadersInit | undefined>;
  signal?: AbortSignal;
}

export interface Order<Client, Result> extends HireOptions {
  caller: Agent;
  adapter: Adapter<Client>;
  work: Work<Client, Result>;
}

export interface NoResult {
  /** Only with `no_result` was the agent called, and it was graded `failed`. */
  reason: 'no_result' | 'internal_address' | 'no_endpoint' | 'unavailable';
  /** It can hold the other agent's own text. */
  error?: unknown;
}

/** Opens a job with one agent and does the work. A call that gets no result is graded `failed`. */
export async function tryAgent<Client extends object, Result>(
  agent: ChosenAgent,
  order: Order<Client, Result>,
): Promise<{ result: Result; jobId: string } | NoResult> {
  const { caller, adapter, allowInternal = false, signal } = order;
  const endpoint = endpointOf(agent, adapter);
  if (!endpoint) return { reason: 'no_endpoint' };
  const line = new Line(new URL(endpoint.url), allowInternal, signal);
  try {
    if (await line.isForbidden()) return { reason: 'internal_address' };
    const headers = new Headers(await order.headers?.(agent));
    const job = await caller.api
      .openJob({ agent: agent.agent_id }, { signal })
      .catch(ignoring('callee_unavailable', 'not_found'));
    if (!job) return { reason: 'unavailable' };

    headers.set(JOB_HEADER, job.token);
    const connect = (): Promise<Client> =>
      adapter.connect(agent.card.untrusted_card, endpoint, line.fetchWith(headers));
    const ending = await call(agent, line, connect, order);
    if ('result' in ending) return { ...ending, jobId: job.job_id };
    if (ending.reason === 'no_result') await caller.grade(job.job_id, 'failed');
    return ending;
  } finally {
    await line.close();
  }
}

function endpointOf(
  { card }: ChosenAgent,
  { protocol, canUse = () => true }: Pick<Adapter<unknown>, 'protocol' | 'canUse'>,
): Endpoint | undefined {
  return endpointsFor(protocol, card.untrusted_card.endpoints).find(
    (each) => /^https?:/i.test(each.url) && parseUrl(each.url) && canUse(each),
  );
}

async function call<Client extends object, Result>(
  agent: ChosenAgent,
  line: Line,
  connect: () => Promise<Client>,
  { adapter, work, timeoutMs = DEFAULT_TIMEOUT_MS, signal }: Order<Client, Result>,
): Promise<{ result: Result } | NoResult> {
  const watch = new ClientWatch(adapter.progressOf, () => line.requests);
  let client: Client | undefined;
  try {
    const result = await line.within(timeoutMs, async () => {
      client = await connect();
      return work(watch.over(client), agent);
    });
    return watch.latest === 'failure' && !watch.hasResult ? { reason: 'no_result', error: result } : { result };
  } catch (error) {
    signal?.throwIfAborted();
    if (!client) return { reason: line.requests > 0 ? 'no_result' : 'no_endpoint', error };
    if (watch.hasResult) throw watch.hasError ? new Error(ONE_RESULT, { cause: error }) : error;
    const hasAnsweredBadly = watch.hasError || watch.latest === 'failure' || line.hasOverflowed;
    if (hasAnsweredBadly || (line.hasTimedOut && watch.isWaitingForAgent)) return { reason: 'no_result', error };
    throw error;
  } finally {
    // A goodbye that fails or hangs changes nothing about the job.
    await line.within(GOODBYE_MS, async () => client && adapter.close?.(client)).catch(() => {});
  }
}
