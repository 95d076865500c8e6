import { SendMessageRequest } from '@a2a-js/sdk';
import * as current from '@a2a-js/sdk/client';
import * as legacy from 'a2a-sdk-0.3/client';
import { expect, test } from 'vitest';
import { fromA2A, toA2A } from '../../sdk/src/a2a/index.ts';
import { startA2AAgent } from '../stand-ins/a2a-agent.ts';
import { serve } from '../stand-ins/loopback.ts';
import { softwareCard } from '../support/cards.ts';
import { running } from './support/running.ts';

const SECURITY = {
  '0.3': { securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'X-Key' } }, security: [{ key: [] }] },
  '1.0': {
    securitySchemes: { key: { apiKeySecurityScheme: { location: 'header', name: 'X-Key' } } },
    securityRequirements: [{ schemes: { key: { list: [] } } }],
  },
};

async function askCurrent(factory, url) {
  const message = { messageId: 'm1', role: 'ROLE_USER', parts: [{ text: '40 euros?' }] };
  const client = await factory.createFromUrl(url);
  return (await client.sendMessage(SendMessageRequest.fromJSON({ message }))).parts[0].content.value;
}

/** Each asks the agent whose card is served at `url`, and gives its answer. */
const CLIENTS = {
  async '0.3'(url) {
    const message = { kind: 'message', messageId: 'm1', role: 'user', parts: [{ kind: 'text', text: '40 euros?' }] };
    const client = await new legacy.ClientFactory().createFromUrl(url);
    return (await client.sendMessage({ message })).parts[0].text;
  },
  '1.0': (url) => askCurrent(new current.ClientFactory(), url),
  '1.0 with legacyCompat'(url) {
    const options = { legacyCompat: { enabled: true } };
    const factory = new current.ClientFactory({
      transports: [new current.JsonRpcTransportFactory(options)],
      cardResolver: new current.DefaultAgentCardResolver(options),
    });
    return askCurrent(factory, url);
  },
};

const served = async (card) => (await running(serve(() => ({ json: card })))).url;

async function importedAndExported(versions, card = {}) {
  const agent = await running(startA2AAgent({ versions, card, reply: 'Enough.' }));
  const original = await (await fetch(`${agent.url}/.well-known/agent-card.json`)).json();
  const exported = toA2A(fromA2A(original).card);
  return { agent, exported, url: await served(exported) };
}

test.each([
  ['0.3', ['0.3']],
  ['1.0 with legacyCompat', ['0.3']],
  ['1.0', ['1.0']],
  ['1.0 with legacyCompat', ['1.0']],
  ['0.3', ['1.0', '0.3']],
  ['1.0', ['0.3', '1.0']],
  ['1.0 with legacyCompat', ['0.3', '1.0']],
])('the official client %s calls an agent of %j by its exported card', async (client, versions) => {
  const security = SECURITY[versions.includes('1.0') ? '1.0' : '0.3'];
  const { url, exported } = await importedAndExported(versions, security);
  expect(await CLIENTS[client](url)).toBe('Enough.');
  for (const version of versions) expect(exported).toMatchObject(SECURITY[version]);
});

test.each(['0.2.5', '1.0'])('a card of the 0.3 shape that states %s is called as 0.3', async (protocolVersion) => {
  const { url } = await importedAndExported(['0.3'], { protocolVersion });
  expect(await CLIENTS['1.0 with legacyCompat'](url)).toBe('Enough.');
});

test('a client that knows only 1.0 sends a 0.3 agent nothing', async () => {
  const { url, agent } = await importedAndExported(['0.3']);
  await expect(CLIENTS['1.0'](url)).rejects.toThrow('No compatible transport');
  expect(agent.requests.map(({ method }) => method)).toEqual(['GET']);
});

test.each(['0.3', '1.0'])('a card written by hand is exported for the client %s', async (protocolVersion) => {
  const agent = await running(startA2AAgent({ versions: [protocolVersion], reply: 'Enough.' }));
  const url = `${agent.url}/a2a/${protocolVersion}`;
  const card = softwareCard({ endpoints: [{ name: 'main', url, protocol: 'a2a', auth: 'none', privacy: 'public' }] });
  expect(await CLIENTS[protocolVersion](await served(toA2A(card, { protocolVersion })))).toBe('Enough.');
});
