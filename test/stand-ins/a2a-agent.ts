/** A running A2A agent, built on the official SDK of either version. It answers every message with `reply`. */
import { AgentCard, Message } from '@a2a-js/sdk';
import * as current from '@a2a-js/sdk/server';
import * as legacy from 'a2a-sdk-0.3/server';
import { type Incoming, type Loopback, serve } from './loopback.ts';

export type A2AVersion = '0.3' | '1.0';

export interface A2AAgentOptions {
  /** The versions that it speaks, each at an address of its own. */
  versions?: A2AVersion[];
  /** Top-level keys of the card to replace, in the JSON of the version. */
  card?: object;
  reply?: string;
}

export interface A2AAgent extends Loopback {
  requests: Incoming[];
}

const CARD = {
  name: 'Currency Desk',
  description: 'Converts amounts between currencies at the rate of the day.',
  version: '1.2.0',
  capabilities: { streaming: false },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  skills: [
    {
      id: 'convert',
      name: 'Currency conversion',
      description: 'Gives the value of an amount in another currency.',
      tags: ['money', 'exchange'],
      examples: ['How many yen do I get for 40 euros?'],
    },
  ],
};

export async function startA2AAgent(options: A2AAgentOptions = {}): Promise<A2AAgent> {
  const { versions = ['1.0'], reply = '6,800 yen' } = options;
  const requests: Incoming[] = [];
  const server = await serve(async (request) => {
    requests.push(request);
    const { pathname } = request.url;
    if (pathname === '/.well-known/agent-card.json') return { json: card };
    const version = versions.find((one) => pathname === `/a2a/${one}`);
    if (!version || request.method !== 'POST') return 404;
    return { json: await (version === '1.0' ? answerCurrent : answerLegacy)(card, request, reply) };
  });

  const supportedInterfaces = versions.map((protocolVersion) => ({
    url: `${server.url}/a2a/${protocolVersion}`,
    protocolBinding: 'JSONRPC',
    protocolVersion,
  }));
  // The 1.0 SDK serves its own objects as they are, which is not quite the JSON of the specification.
  const card = versions.includes('1.0')
    ? AgentCard.fromJSON({ ...CARD, supportedInterfaces, ...options.card })
    : { ...CARD, protocolVersion: '0.3.0', url: `${server.url}/a2a/0.3`, ...options.card };
  return { ...server, requests };
}

function executorOf(event: unknown) {
  return {
    async execute(_context, bus) {
      bus.publish(event);
      bus.finished();
    },
    async cancelTask() {},
  };
}

function answerCurrent(card, { body, headers }: Incoming, text: string) {
  const message = Message.fromJSON({ messageId: crypto.randomUUID(), role: 'ROLE_AGENT', parts: [{ text }] });
  const executor = executorOf(current.AgentEvent.message(message));
  const handler = new current.DefaultRequestHandler(card, new current.InMemoryTaskStore(), executor);
  const context = new current.ServerCallContext({ requestedVersion: headers['a2a-version'] as string });
  return new current.JsonRpcTransportHandler(handler).handle(body, context);
}

function answerLegacy(card, { body }: Incoming, text: string) {
  const message = { kind: 'message', messageId: crypto.randomUUID(), role: 'agent', parts: [{ kind: 'text', text }] };
  const handler = new legacy.DefaultRequestHandler(card, new legacy.InMemoryTaskStore(), executorOf(message));
  return new legacy.JsonRpcTransportHandler(handler).handle(body);
}
