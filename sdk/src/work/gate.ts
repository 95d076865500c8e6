import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Agent } from '../agent/agent.ts';
import { JOB_HEADER } from '../rules/protocol.ts';
import { Admission, type AdmissionOptions, type TurnedAway } from './admission.ts';
import { type IncomingJob, OpenJob } from './open-job.ts';
import { Reply } from './reply.ts';

export interface GateOptions extends AdmissionOptions {
  /** The paths that a GET may read without a token. The default is those under `/.well-known/`, such as an A2A card. */
  isPublic?: (path: string) => boolean;
  /** False leaves it to you to call `record`, for a job that takes several results. */
  recordsOutcomes?: boolean;
}

type FetchHandler<More extends unknown[]> = (request: Request, ...more: More) => Response | Promise<Response>;

/** Stands in front of an agent's endpoint. It lets in the requests of open jobs, and records how each job went. */
export interface Gate {
  /** Middleware for Node's HTTP servers, Express and Connect. */
  node(request: IncomingMessage, response: ServerResponse, next: () => unknown): Promise<void>;
  /** Wraps a Fetch handler. */
  fetch<More extends unknown[]>(handler: FetchHandler<More>): (request: Request, ...more: More) => Promise<Response>;
  /** The job of a request that the gate has let in. */
  jobOf(request: IncomingMessage | Request): IncomingJob | undefined;
  /** Sends the outcomes that are still due, and stops following Vrai. */
  close(): Promise<void>;
}

/** Only plain segments, so that no server behind the gate can read it as another path. */
const isWellKnown = (path: string): boolean => /^\/\.well-known(\/\w[\w.-]*)+$/.test(path);

const JSON_TYPE = { 'content-type': 'application/json' };
const bodyOf = ({ code, message }: TurnedAway): string => JSON.stringify({ error: { code, message } });

export function createGate(agent: Agent, options: GateOptions = {}): Gate {
  const { isPublic = isWellKnown, recordsOutcomes = true, ...others } = options;
  const admission = new Admission(agent, others);
  const jobs = new WeakMap<object, IncomingJob>();
  const needsNoToken = (method: string | undefined, path = ''): boolean => method === 'GET' && isPublic(path);

  function admit(
    method: string | undefined,
    header: (name: string) => string | null | undefined,
  ): Promise<OpenJob | TurnedAway> {
    return admission.admit(header(JOB_HEADER), method === 'DELETE' && Boolean(header('mcp-session-id')));
  }

  /** Gives what to call when the reply has ended, with `true` if the handler threw. */
  function follow(request: object, job: OpenJob, reply: Reply): (hasThrown?: boolean) => void {
    jobs.set(request, job);
    if (!recordsOutcomes) return () => {};
    const end = job.begin();
    return (hasThrown) => end(() => (hasThrown ? 'failure' : reply.meaning));
  }

  return {
    async node(request, response, next) {
      if (needsNoToken(request.method, request.url?.split('?')[0])) return void (await next());
      const job = await admit(request.method, (name) => request.headers[name.toLowerCase()]?.toString());
      if (!(job instanceof OpenJob)) return void response.writeHead(job.status, JSON_TYPE).end(bodyOf(job));
      const reply = new Reply(request.method, request.headers.accept);
      const end = follow(request, job, reply);
      if (recordsOutcomes) {
        // A reply that is compressed behind the gate could not be read.
        delete request.headers['accept-encoding'];
        listenToNode(response, reply, end);
      }
      try {
        await next();
      } catch (error) {
        end(true);
        throw error;
      }
    },

    fetch:
      (handler) =>
      async (request, ...more) => {
        if (needsNoToken(request.method, new URL(request.url).pathname)) return handler(request, ...more);
        const job = await admit(request.method, (name) => request.headers.get(name));
        if (!(job instanceof OpenJob)) return new Response(bodyOf(job), { status: job.status, headers: JSON_TYPE });
        const reply = new Reply(request.method, request.headers.get('accept'));
        const end = follow(request, job, reply);
        try {
          const response = await handler(request, ...more);
          return recordsOutcomes ? reply.listenTo(response, end) : response;
        } catch (error) {
          end(true);
          throw error;
        }
      },

    jobOf: (request) => jobs.get(request),
    close: () => admission.close(),
  };
}

/** Node has no event for what is written, so the two methods are wrapped. The job ends before its last byte leaves. */
function listenToNode(response: ServerResponse, reply: Reply, onEnd: () => void): void {
  for (const method of ['write', 'end'] as const) {
    const original = response[method].bind(response) as (...args: unknown[]) => never;
    response[method] = (...args: unknown[]) => {
      const [chunk] = args;
      reply.status = response.statusCode;
      if (typeof chunk === 'string' || chunk instanceof Uint8Array) reply.hear(Buffer.from(chunk as string));
      reply.isComplete = method === 'end';
      if (reply.isComplete) onEnd();
      return original(...args);
    };
  }
  if (response.closed) onEnd();
  response.once('close', () => onEnd());
}
