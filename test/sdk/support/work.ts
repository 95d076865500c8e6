import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { AgentCard, Message, Task } from '@a2a-js/sdk';
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import { jsonRpcHandler, restHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { createGate } from '@vrai/sdk/gate';
import { Agent } from '@vrai/sdk/node';
import express from 'express';
import { onTestFinished } from 'vitest';
import { startOpen } from '../../api/modules/support.ts';
import { softwareCard } from '../../support/cards.ts';

export const NEED = 'translate a shipping document';
export const INTERNAL = { allowInternal: true };

export async function startMarket(options = {}) {
  const { vrai } = await startOpen(options);
  const withSdk = async (actor) => ({ ...actor, agent: await Agent.resume({ baseUrl: vrai.url, apiKey: actor.key }) });

  /** A claimed agent with a gate. */
  async function gated(gateOptions = {}) {
    const actor = await withSdk(await vrai.claimed());
    const errors = [];
    const gate = createGate(actor.agent, {
      now: vrai.clock.milliseconds,
      onError: (error) => errors.push(error),
      ...gateOptions,
    });
    onTestFinished(() => gate.close());
    return { ...actor, gate, errors };
  }

  /** Lists an agent that is online at this address. The earlier one comes first, other things being equal. */
  async function list(actor, protocol, url, name = 'JSONRPC') {
    await actor.api.publishCard(
      softwareCard({ endpoints: [{ name, url, protocol, auth: 'none', privacy: 'public' }] }),
    );
    await actor.checkIn();
    return { ...actor, url };
  }

  return {
    vrai,
    withSdk,
    gated,
    list,
    caller: await withSdk(await vrai.claimed()),
    /** The official A2A server on Express. `answer` gives a text, or the state of a task. */
    async a2a(answer, { binding = 'JSONRPC', ...gateOptions } = {}) {
      const actor = await gated(gateOptions);
      const app = express();
      const url = await listening(app);
      const supportedInterfaces = [{ url, protocolBinding: binding, protocolVersion: '1.0' }];
      const requestHandler = new DefaultRequestHandler(
        AgentCard.fromJSON({ supportedInterfaces }),
        new InMemoryTaskStore(),
        {
          async execute({ taskId: id, contextId }, bus) {
            const said = await answer();
            const message = () => Message.fromJSON({ messageId: 'm', role: 'ROLE_AGENT', parts: [{ text: said }] });
            const task = () => Task.fromJSON({ id, contextId, status: { state: said } });
            bus.publish(said.startsWith('TASK_') ? AgentEvent.task(task()) : AgentEvent.message(message()));
            bus.finished();
          },
          async cancelTask() {},
        },
      );
      const handler = binding === 'JSONRPC' ? jsonRpcHandler : restHandler;
      app.use(actor.gate.node, handler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));
      return list(actor, 'a2a', url, binding);
    },
    /** The official MCP server as a Fetch handler. */
    async mcp(tool, gateOptions = {}) {
      const actor = await gated(gateOptions);
      const handler = createMcpHandler(() => {
        const server = new McpServer({ name: 'translator', version: '1.0.0' });
        server.registerTool('translate', {}, async () => ({ content: [{ type: 'text', text: await tool() }] }));
        return server;
      });
      return list(actor, 'mcp', await servingFetch(actor.gate.fetch(handler.fetch)));
    },
  };
}

export async function listening(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export function servingFetch(handler) {
  return listening(async (request, response) => {
    const { method, headers, url } = request;
    const body = (await text(request)) || undefined;
    const answer = await handler(new Request(`http://${headers.host}${url}`, { method, headers, body }));
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).flushHeaders();
    await pipeline(answer.body ?? [], response).catch(() => {});
  });
}

/** Oldest first, as `outcome grade`. */
export async function answersOf({ api }) {
  return (await api.listMyJobs()).jobs.map(({ outcome, grade }) => `${outcome} ${grade}`).reverse();
}
