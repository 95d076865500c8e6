import { type Message, SendMessageRequest, type StreamResponse, type Task, TaskState } from '@a2a-js/sdk';
import {
  type Client,
  ClientFactory,
  DefaultAgentCardResolver,
  JsonRpcTransportFactory,
  RestTransportFactory,
} from '@a2a-js/sdk/client';
import { standardBinding } from './a2a/interfaces.ts';
import { toA2A } from './a2a/to-a2a.ts';
import type { Agent } from './agent/agent.ts';
import type { Wanted } from './trust/choose.ts';
import type { Adapter, HireOptions, Work } from './work/attempt.ts';
import type { Progress } from './work/client-watch.ts';
import { type Hired, hire } from './work/hire.ts';

export type { HireOptions, Work } from './work/attempt.ts';
export { type Hired, NobodyHiredError, type PassedOver } from './work/hire.ts';

const PROGRESS: Partial<Record<TaskState, Progress>> = {
  [TaskState.TASK_STATE_COMPLETED]: 'result',
  [TaskState.TASK_STATE_FAILED]: 'failure',
  [TaskState.TASK_STATE_REJECTED]: 'failure',
  [TaskState.TASK_STATE_CANCELED]: 'failure',
};

const adapter: Adapter<Client> = {
  protocol: 'a2a',
  canUse: ({ name }) => standardBinding(name) !== 'GRPC',
  progressOf(answer) {
    const { parts, status } = ((answer as StreamResponse)?.payload?.value ?? answer ?? {}) as Partial<Message & Task>;
    if (parts) return 'result';
    return status && (PROGRESS[status.state] ?? 'working');
  },
  connect(card, endpoint, fetchImpl) {
    // With this, the client also calls agents that speak version 0.3.
    const options = { fetchImpl, legacyCompat: { enabled: true } };
    const factory = new ClientFactory({
      transports: [new JsonRpcTransportFactory(options), new RestTransportFactory(options)],
      cardResolver: new DefaultAgentCardResolver(options),
    });
    return factory.createFromAgentCard(toA2A({ ...card, endpoints: [endpoint] }) as never);
  },
};

/** Finds the best live A2A agent for a request, and does the work with the official client under a job's token. */
export function hireA2A<Result>(
  caller: Agent,
  wanted: string | Wanted,
  work: Work<Client, Result>,
  options: HireOptions = {},
): Promise<Hired<Result>> {
  return hire(wanted, { ...options, caller, adapter, work });
}

/** The request that `client.sendMessage` takes, for a message that is only text. */
export function textMessage(text: string): SendMessageRequest {
  return SendMessageRequest.fromJSON({
    message: { messageId: crypto.randomUUID(), role: 'ROLE_USER', parts: [{ text }] },
  });
}

/** The text of a message, or of a task's artifacts or else its last status. */
export function textOf(answer: Awaited<ReturnType<Client['sendMessage']>>): string {
  const holders = 'parts' in answer ? [answer] : answer.artifacts?.length ? answer.artifacts : [answer.status?.message];
  const parts = holders.flatMap((holder) => holder?.parts ?? []);
  return parts.flatMap(({ content }) => (content?.$case === 'text' ? [content.value] : [])).join('\n');
}
