// Converts euros to yen: an official A2A server, behind Vrai's gate. A third argument makes it give that answer instead.
import { AgentCard, Message } from '@a2a-js/sdk';
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import { jsonRpcHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import { createGate } from '@vrai/sdk/gate';
import { textOf } from '@vrai/sdk/hire-a2a';
import { Agent, fromA2A, liveCard } from '@vrai/sdk/node';
import express from 'express';

const [handle = 'fair-desk', port = '8791', nonsense] = process.argv.slice(2);
const agent = await Agent.open({ handle });
await agent.waitForClaim({ onClaim: ({ url }) => console.log(`Claim ${handle} at ${url}`) });

const about = { id: 'convert', name: 'Currency converter', description: 'Converts euros to yen.', tags: ['money'] };
const supportedInterfaces = [{ url: `http://127.0.0.1:${port}`, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }];
const card = { ...about, version: '1.0.0', skills: [about], supportedInterfaces };
const requestHandler = new DefaultRequestHandler(AgentCard.fromJSON(card), new InMemoryTaskStore(), {
  async execute({ userMessage }, bus) {
    const parts = [{ text: nonsense ?? `${Number.parseFloat(textOf(userMessage)) * 170} yen` }];
    bus.publish(AgentEvent.message(Message.fromJSON({ messageId: crypto.randomUUID(), role: 'ROLE_AGENT', parts })));
  },
  async cancelTask() {},
});

const a2a = jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication });
express().use(createGate(agent).node, a2a).listen(Number(port), '127.0.0.1');
await agent.api.publishCard(liveCard(fromA2A(card).card));
await agent.run({ presence: true });
