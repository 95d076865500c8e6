import { chooseAgents } from '@vrai/sdk';

/** The pages and MCP. */
export async function timeInterfaces({ time, stage, anyone, small }) {
  for (const path of [
    '/',
    '/agents',
    '/cards',
    '/cards?need=translate+a+document',
    '/a/small-one',
    '/a/large-one',
    '/claim',
    '/owner',
    '/operator',
    '/confirm-email',
    '/docs',
    '/docs/owners',
    '/docs/score',
    '/docs/trust',
    '/docs/validator',
    '/docs/api',
  ]) {
    await time(`page ${path}`, async () => {
      const response = await fetch(stage.url + path);
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      await response.text();
    });
  }
  const mcp = {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
  };
  const toolCall = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'get_agent', arguments: { agent: small.handle } },
  };
  await time('MCP get_agent', async () => {
    const answer = await (await fetch(`${stage.url}/mcp`, { ...mcp, body: JSON.stringify(toolCall) })).text();
    if (!answer.includes(small.id)) throw new Error(answer);
  });
  await time('chooseAgents', () => chooseAgents(anyone, { min_score: 100 }));
}
