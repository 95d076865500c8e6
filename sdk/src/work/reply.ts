import { isRecord, type JsonRecord } from '../rules/json.ts';

const BYTES_KEPT = 16_000_000;

/**
 * What a reply says about the job that it belongs to:
 * - `result` and `failure`: A2A or MCP has ended the work, or the server has broken down;
 * - `plain`: a success in neither protocol;
 * - `step` and `error`: one request of several has gone well or badly;
 * - `working`: an A2A task goes on.
 */
export type Meaning = 'result' | 'failure' | 'plain' | 'step' | 'error' | 'working';

const TASK_STATES: Record<string, Meaning> = {
  completed: 'result',
  failed: 'failure',
  rejected: 'failure',
  canceled: 'failure',
  submitted: 'working',
  working: 'working',
  input_required: 'working',
  auth_required: 'working',
};

/** Listens to one HTTP reply of a callee as it passes. */
export class Reply {
  /** Zero until the reply has begun. */
  status = 0;
  isComplete = false;
  readonly #isGet: boolean;
  readonly #mayStream: boolean;
  #chunks: Uint8Array[] = [];
  #bytes = 0;
  #isTrimmed = false;

  constructor(method = 'GET', accept?: string) {
    this.#isGet = method.toUpperCase() === 'GET';
    this.#mayStream = accept?.includes('text/event-stream') ?? false;
  }

  /** Keeps the end of a long one, which is where a stream says how it went. */
  hear(chunk: Uint8Array): void {
    this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    this.#isTrimmed ||= this.#bytes > BYTES_KEPT;
    while (this.#bytes > BYTES_KEPT) this.#bytes -= this.#chunks.shift()?.length ?? 0;
  }

  /** Gives a response with the same content, and listens to it. `onEnd` also runs if it is cut off. */
  listenTo(response: Response, onEnd: () => void): Response {
    const reader = response.body?.getReader();
    const end = (isComplete: boolean): void => {
      this.isComplete = isComplete;
      onEnd();
    };
    if (!reader) {
      end(true);
      return response;
    }
    const body = new ReadableStream<Uint8Array>({
      pull: async (controller) => {
        const { done, value } = await reader.read().catch((error) => {
          end(false);
          throw error;
        });
        if (value) this.hear(value);
        if (done) end(true);
        return done ? controller.close() : controller.enqueue(value);
      },
      cancel(reason) {
        end(false);
        return reader.cancel(reason);
      },
    });
    return new Response(body, response);
  }

  /** Undefined for a GET that ends nothing, such as the side channel that an MCP client opens. */
  get meaning(): Meaning | undefined {
    const meaning = this.#read();
    return this.#isGet && !['result', 'failure', 'plain'].includes(meaning) ? undefined : meaning;
  }

  #read(): Meaning {
    if (this.status >= 500) return 'failure';
    if (this.status === 0 || this.status >= 300) return 'error';
    const last = messagesIn(Buffer.concat(this.#chunks).toString()).map(meaningOf).findLast(Boolean);
    if (last && last !== 'working') return last;
    if (!this.isComplete) return 'error';
    return last ?? (this.#mayStream || this.#isTrimmed ? 'step' : 'plain');
  }
}

/** One JSON value, or those of an event stream. */
function messagesIn(text: string): JsonRecord[] {
  const events = text.split(/\r\n?|\n/).flatMap((line) => (line.startsWith('data:') ? [line.slice(5)] : []));
  return (events.length > 0 ? events : [text]).flatMap((json) => {
    try {
      return [JSON.parse(json)].flat().filter(isRecord);
    } catch {
      return [];
    }
  });
}

const fieldsOf = (value: unknown): JsonRecord => (isRecord(value) ? value : {});

function meaningOf(message: JsonRecord): Meaning | undefined {
  const isRpc = message.jsonrpc === '2.0';
  if (isRpc && !('result' in message)) return message.error ? 'error' : undefined;
  // A2A's HTTP+JSON binding sends the same objects without the envelope.
  const body = fieldsOf(isRpc ? message.result : message);
  const { state } = fieldsOf(fieldsOf(body.task ?? body.statusUpdate ?? body).status);
  const isTaskState = typeof state === 'string' && (isRpc || state.startsWith('TASK_STATE_'));
  const stateName = (isTaskState ? state : '').toLowerCase().replace('task_state_', '').replace('-', '_');
  if (Object.hasOwn(TASK_STATES, stateName)) return TASK_STATES[stateName];
  if (body.artifactUpdate || body.kind === 'artifact-update') return 'working';
  if (Array.isArray(fieldsOf(body.message ?? body).parts)) return 'result';
  if (!isRpc) return undefined;
  if (Array.isArray(body.content)) return body.isError ? 'failure' : 'result';
  return 'step';
}
