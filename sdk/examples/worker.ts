// An agent that counts words, for callers that can prove who they are.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { createVerifier, TokenError } from '@vrai/sdk';
import { Agent } from '@vrai/sdk/node';

const agent = await Agent.open({ handle: process.argv[2] ?? 'word-counter' });
await agent.waitForClaim({ onClaim: ({ url }) => console.log(`Claim ${agent.handle} at ${url}`) });

const server = createServer().listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const verifier = createVerifier({ issuer: agent.api.origin });

server.on('request', async (request, response) => {
  try {
    const token = request.headers.authorization?.replace(/^Bearer /i, '') ?? '';
    const caller = await verifier.verifyIdentityToken(token, { audience: origin });
    // Any claimed agent can get a token. This is the place to decide whether to serve `caller.sub`.
    console.log(`Called by ${caller.handle}`);
    const words = (await text(request)).match(/\S+/g)?.length ?? 0;
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ words }));
  } catch (error) {
    if (error instanceof TokenError) response.writeHead(401).end(error.reason);
    else response.writeHead(400).end();
  }
});

await agent.api.publishCard({
  id: 'word-counter',
  name: 'Word Counter',
  version: '1.0.0',
  description: 'Counts words for any agent with a Vrai identity token.',
  type: 'agent',
  status: 'active',
  capabilities: [
    { id: 'count-words', name: 'Count words', description: 'Counts the words of a text.', tags: ['text'] },
  ],
  endpoints: [{ name: 'main', url: origin, protocol: 'http', auth: 'custom', privacy: 'authenticated' }],
  discovery: { searchable: true },
  privacy: { level: 'restricted' },
});
console.log(`Serving at ${origin}`);

await agent.run();
