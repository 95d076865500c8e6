import { checkAgent, chooseAgents, recomputeScore } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { startVrai } from '../../support/index.ts';
import { connectMcp, liveAgent } from './support.ts';

test("a suspension on another instance decides the next verdict, the SDK's and MCP's", async () => {
  const vrai = await startVrai();
  const other = await startVrai({ env: { ...vrai.environment, PORT: '0' } });
  const { id } = await liveAgent(vrai);
  const mcp = await connectMcp(vrai);
  await vrai.anyone.getAgent(id);
  await other.operator.suspendAgent(id, { reason: 'spam' });

  expect(await vrai.anyone.getAgent(id)).toMatchObject({ state: 'claimed' });
  const { structuredContent } = await mcp.callTool({ name: 'check_agent', arguments: { agent: id, policy: {} } });
  expect(structuredContent).toMatchObject({ ok: false, reasons: ['suspended'] });
  expect(await checkAgent(vrai.anyone, id, {})).toMatchObject({ ok: false, reasons: ['suspended'] });
});

test('no read for a verdict fits an answer that a proxy may keep', async () => {
  const vrai = await startVrai();
  const { id } = await liveAgent(vrai);
  const seen = new Set();
  const client = vrai.client({
    async fetch(request) {
      const response = await fetch(request);
      seen.add(`${request.headers.get('cache-control')}, varies by ${response.headers.get('vary')}`);
      return response;
    },
  });
  await checkAgent(client, id, { online: true });
  await chooseAgents(client, { proofs: ['domain'] });
  await recomputeScore(client, id);
  expect([...seen]).toEqual(['no-cache, varies by *']);
  await client.getAgent(id);
  expect([...seen].at(-1)).toBe('null, varies by Cache-Control');
});
