import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { connectMcp } from '../api/trust/support.ts';
import { startA2AAgent } from '../stand-ins/a2a-agent.ts';
import { startMcpServer } from '../stand-ins/mcp-server.ts';
import { softwareCard } from '../support/cards.ts';
import { openVrai } from '../support/index.ts';
import { machineWithKey, newMachine } from './support/machine.ts';
import { running } from './support/running.ts';

let vrai;
beforeAll(async () => {
  vrai = await openVrai({ start: 'real' });
});
afterAll(() => vrai.close());

const handlesWith = async (query) => (await vrai.anyone.searchCards(query)).cards.map(({ handle }) => handle);
const isInDirectory = async ({ handle }) => (await vrai.anyone.listAgents({ q: handle })).agents.length === 1;

/** Who comes first for a plain request, through the SDK, MCP, the site and the skill's script. */
async function firstFor(need) {
  const mcp = await connectMcp(vrai);
  const { structuredContent } = await mcp.callTool({ name: 'search_agents', arguments: { need, text: 'summary' } });
  await mcp.close();
  const { text: page } = await vrai.http(`/cards?${new URLSearchParams({ need })}`);
  const machine = newMachine(vrai.url);
  machine.write('vrai.sh', /^#!\/bin\/sh$.*^# End of vrai.sh$/ms.exec((await vrai.http('/skill.md')).text)[0]);
  const { stdout } = await machine.start('sh', ['vrai.sh', 'search'], { input: need }).done;
  const answers = [await vrai.anyone.searchCards({ need }), structuredContent, JSON.parse(stdout)];
  return [...answers.map(({ cards }) => cards[0].handle), /href="\/a\/([\w-]+)/.exec(page)[1]];
}

describe('one command lists', () => {
  test('a running A2A agent', async () => {
    const { url, requests } = await running(startA2AAgent());
    const agent = await vrai.claimed('currency-desk');
    const result = await machineWithKey(agent, vrai.url).vrai(`card publish ${url} --live`);
    expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('The card is listed.') });

    expect(await handlesWith({ capability: 'convert', protocol: 'a2a' })).toEqual(['currency-desk']);
    expect(await firstFor('I need some euros changed into yen')).toEqual(Array(4).fill('currency-desk'));
    const { untrusted_card: card } = await vrai.anyone.getCard('currency-desk');
    expect(card.endpoints[0].url).toBe(`${url}/a2a/1.0`);
    expect(card.metadata.extensions.a2a.skills).toEqual([
      { id: 'convert', examples: ['How many yen do I get for 40 euros?'] },
    ]);
    expect(JSON.stringify(requests)).not.toContain(agent.key);
  });

  test('a running MCP server', async () => {
    const { url, requests } = await running(startMcpServer());
    const agent = await vrai.claimed('harbor-weather');
    const result = await machineWithKey(agent, vrai.url).vrai(`card publish ${url} --live`);
    expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('The card is listed.') });

    expect(await handlesWith({ capability: 'get_forecast', protocol: 'mcp' })).toEqual(['harbor-weather']);
    expect(await firstFor('How high will the waves be tomorrow?')).toEqual(Array(4).fill('harbor-weather'));
    expect((await vrai.anyone.getCard('harbor-weather')).untrusted_card).toMatchObject({
      name: 'Harbor Weather',
      version: '2.0.1',
      endpoints: [{ url, protocol: 'mcp', auth: 'none' }],
      capabilities: [
        {
          id: 'get_forecast',
          name: 'Wind forecast',
          description: 'Forecasts wind and waves at a port for the next days.',
          inputs: { properties: { port: { type: 'string' } } },
        },
        { id: 'list_storm_warnings', name: 'list_storm_warnings' },
      ],
    });
    expect(JSON.stringify(requests)).not.toContain(agent.key);
  });

  test('an agent that already has a card of another id and a higher version', async () => {
    const { url } = await running(startA2AAgent({ card: { skills: [{ id: 'quote' }] } }));
    const agent = await vrai.claimed();
    await agent.api.publishCard(softwareCard({ version: '3.0.0' }));
    expect(await machineWithKey(agent, vrai.url).json(`card publish ${url} --live`)).toMatchObject({
      listed: true,
      revision: 2,
      untrusted_card: { id: 'harbor-translator', version: '3.0.0', name: 'Currency Desk' },
      warnings: expect.arrayContaining([expect.stringMatching(/^id: /), expect.stringMatching(/^version: /)]),
    });
  });
});

test('publishing says beforehand that it takes an agent out of the directory, and --live puts it back', async () => {
  const agent = await vrai.claimed('lab-bench');
  const machine = machineWithKey(agent, vrai.url);
  const { metadata, ...lab } = softwareCard({
    status: 'private',
    discovery: { searchable: false },
    privacy: { level: 'confidential' },
    trust: { auditStatus: 'none' },
  });
  machine.write('agent-card.json', JSON.stringify(lab));

  expect((await machine.vrai('card publish --dry-run')).stdout).toContain('takes the agent out of the directory');
  expect(await isInDirectory(agent)).toBe(true);
  expect((await machine.vrai('card publish')).stderr).toContain('takes the agent out of the directory');
  expect(await isInDirectory(agent)).toBe(false);
  expect(await machine.json('card publish --live')).toMatchObject({
    listed: true,
    untrusted_card: { status: 'active', discovery: { searchable: true }, privacy: { level: 'restricted' } },
  });
  expect(await isInDirectory(agent)).toBe(true);
});

test('an Agent Card with stray A2A keys is refused, not imported', async () => {
  const input = JSON.stringify({ ...softwareCard(), url: 'https://a.example', skills: ['read'] });
  expect(await machineWithKey(await vrai.register(), vrai.url).json('card publish -', { input })).toMatchObject({
    error: { code: 'invalid_card', problems: [{ path: 'url' }, { path: 'skills' }] },
  });
});

test('the SDK publishes a card without times', async () => {
  const { metadata, ...card } = softwareCard();
  const { untrusted_card } = await (await vrai.register()).api.publishCard(card);
  expect(Object.keys(untrusted_card.metadata)).toEqual(['created', 'updated']);
});
