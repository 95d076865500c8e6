import type { OpenJob } from './open-job.ts';
import { Reply } from './reply.ts';

const SESSION_HEADER = 'mcp-session-id';

export type HeaderOf = (name: string) => string | undefined;

/** A request, whichever kind of server it came to. */
export interface Asked {
  method: string | undefined;
  /** The path and the query. */
  target: string;
  header: HeaderOf;
}

/** With its address, so that a session opens no other part of the server. */
function sessionAt(target: string, header: HeaderOf): string | undefined {
  const id = header(SESSION_HEADER);
  return id && `${target} ${id}`;
}

export function sessionEndedBy({ method, target, header }: Asked): string | undefined {
  return method === 'DELETE' ? sessionAt(target, header) : undefined;
}

/** One request of a job that the gate has let in, and the reply to it. */
export class Exchange {
  /** Undefined if it says nothing about the outcome, and so need not be read. */
  readonly reply: Reply | undefined;
  readonly #job: OpenJob;
  readonly #asked: Asked;
  readonly #end: ReturnType<OpenJob['begin']> | undefined;

  constructor(job: OpenJob, asked: Asked, recordsOutcome: boolean) {
    this.#job = job;
    this.#asked = asked;
    const ending = sessionEndedBy(asked);
    const isGoodbye = ending !== undefined && job.sessions.delete(ending);
    if (isGoodbye || !recordsOutcome) return;
    this.reply = new Reply(asked.method, asked.header('accept'));
    this.#end = job.begin();
  }

  /** Only the callee's word shows that there is a session, since a caller can send the header to any server. */
  hearHead(status: number, header: HeaderOf): void {
    if (this.reply) this.reply.status = status;
    const session = sessionAt(this.#asked.target, header);
    if (session && status < 300 && this.#asked.method !== 'DELETE') this.#job.sessions.add(session);
  }

  end(): void {
    this.#end?.(() => this.reply?.meaning);
  }

  /** The handler has thrown. */
  fail(): void {
    this.#end?.(() => 'failure');
  }
}
