import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Agent } from '../agent/agent.ts';
import { JOB_HEADER } from '../rules/protocol.ts';
import { Admission, type AdmissionOptions, type TurnedAway } from './admission.ts';
import { type Asked, Exchange, type HeaderOf, sessionEndedBy } from './exchange.ts';
import { type IncomingJob, OpenJob } from './open-job.ts';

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

/** It is taken off a request, because a reply that is compressed behind the gate could not be read. */
const COMPRESSION = 'accept-encoding';
const JSON_TYPE = { 'content-type': 'application/json' };
const bodyOf = ({ code, message }: TurnedAway): string => JSON.stringify({ error: { code, message } });

export function createGate(agent: Agent, options: GateOptions = {}): Gate {
  const { isPublic = isWellKnown, recordsOutcomes = true, ...others } = options;
  const admission = new Admission(agent, others);
  const jobs = new WeakMap<object, IncomingJob>();
  const needsNoToken = ({ method, target }: Asked): boolean => method === 'GET' && isPublic(target.replace(/\?.*/, ''));
  const admit = (asked: Asked): Promise<OpenJob | TurnedAway> =>
    admission.admit(asked.header(JOB_HEADER), sessionEndedBy(asked));

  return {
    async node(request, response, next) {
      const header: HeaderOf = (name) => request.headers[name.toLowerCase()]?.toString();
      const asked = { method: request.method, target: request.url ?? '', header };
      if (needsNoToken(asked)) return void (await next());
      const job = await admit(asked);
      if (!(job instanceof OpenJob)) return void response.writeHead(job.status, JSON_TYPE).end(bodyOf(job));
      const exchange = new Exchange(job, asked, recordsOutcomes);
      jobs.set(request, job);
      if (exchange.reply) delete request.headers[COMPRESSION];
      listenToNode(response, exchange);
      try {
        await next();
      } catch (error) {
        exchange.fail();
        throw error;
      }
    },

    fetch:
      (handler) =>
      async (request, ...more) => {
        const { pathname, search } = new URL(request.url);
        const asked = { method: request.method, target: pathname + search, header: headerOf(request) };
        if (needsNoToken(asked)) return handler(request, ...more);
        const job = await admit(asked);
        if (!(job instanceof OpenJob)) return new Response(bodyOf(job), { status: job.status, headers: JSON_TYPE });
        const exchange = new Exchange(job, asked, recordsOutcomes);
        try {
          const passed = exchange.reply ? withoutCompression(request) : request;
          jobs.set(request, job).set(passed, job);
          const response = await handler(passed, ...more);
          exchange.hearHead(response.status, headerOf(response));
          return exchange.reply?.listenTo(response, () => exchange.end()) ?? response;
        } catch (error) {
          exchange.fail();
          throw error;
        }
      },

    jobOf: (request) => jobs.get(request),
    close: () => admission.close(),
  };
}

function headerOf({ headers }: Request | Response): HeaderOf {
  return (name) => headers.get(name) ?? undefined;
}

function withoutCompression(request: Request): Request {
  if (!request.headers.has(COMPRESSION)) return request;
  return new Request(request, { headers: [...request.headers].filter(([name]) => name !== COMPRESSION) });
}

/** Node has no event for what is written, so the two methods are wrapped. The job ends before its last byte leaves. */
function listenToNode(response: ServerResponse, exchange: Exchange): void {
  const { reply } = exchange;
  // Node lets the headers that are given to `writeHead` be read only if one was set before.
  response.appendHeader('vary', JOB_HEADER);
  for (const method of ['write', 'end'] as const) {
    const original = response[method].bind(response) as (...args: unknown[]) => never;
    response[method] = (...args: unknown[]) => {
      const [chunk] = args;
      exchange.hearHead(response.statusCode, (name) => response.getHeader(name)?.toString());
      if (typeof chunk === 'string' || chunk instanceof Uint8Array) reply?.hear(Buffer.from(chunk as string));
      if (reply && method === 'end') {
        reply.isComplete = true;
        exchange.end();
      }
      return original(...args);
    };
  }
  if (response.closed) exchange.end();
  response.once('close', () => exchange.end());
}
