import { join } from 'node:path';
import { chooseAgents, MIN_CHECK_IN_GAP_S } from '@vrai/sdk';
import { ROOT, run, vraiServer } from '../../support/process.ts';

/** The pages, MCP and both commands. */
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
    '/docs',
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

  const env = { VRAI_URL: stage.url, VRAI_HOME: join(stage.env.VRAI_DATA_DIR, 'agent') };
  const node = async (...args) => {
    const { code, stderr } = await run(process.execPath, args, { env });
    if (code !== 0) throw new Error(stderr);
  };
  const command = join(ROOT, 'sdk/bin/vrai.js');
  await node(command, 'register', 'by-command');
  await time('command: node and one fetch', () => node('-e', `fetch('${stage.url}/healthz').then((r) => r.text())`));
  await time(
    'command: vrai check-in',
    () => node(command, 'check-in'),
    () => stage.advance(MIN_CHECK_IN_GAP_S),
  );
  for (const name of ['status', 'search', 'job list', 'ratings large-one'])
    await time(`command: vrai ${name}`, () => node(command, ...name.split(' ')), undefined, 7);
  await time('command: vrai-server claims', () => vraiServer(['claims', '--url', stage.url], stage.env), undefined, 7);
}
