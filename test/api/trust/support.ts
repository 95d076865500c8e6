import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { createVerifier } from '@vrai/sdk';
import { startDns } from '../../stand-ins/dns.ts';
import { softwareCard } from '../../support/cards.ts';
import { openVrai } from '../../support/index.ts';

export const AUDIENCE = 'https://translator.example';

export const verifierOf = (vrai, options = {}) =>
  createVerifier({ issuer: vrai.url, now: vrai.clock.milliseconds, ...options });

/** Why a token was refused. */
export const problemOf = (verification) =>
  verification.then(
    () => 'accepted',
    (error) => error.reason ?? error,
  );

/** A claimed agent that has checked in and published a card. */
export async function liveAgent(vrai, handle = undefined, card = {}, fields = {}) {
  const agent = await vrai.claimed(handle, undefined, fields);
  await agent.checkIn();
  const { digest } = await agent.api.publishCard(softwareCard(card));
  return { ...agent, digest };
}

/** A server whose owners can prove a domain. */
export async function openVraiWithDns() {
  const dns = await startDns();
  const vrai = await openVrai({ env: { VRAI_DNS_SERVERS: dns.server } });
  return {
    ...vrai,
    async proveDomain(agent, domain) {
      const owner = await vrai.strongOwnerOf(agent);
      const challenge = await owner.startDomainProof({ domain });
      dns.setTxt(challenge.untrusted_record_name, challenge.record_value);
      await owner.proveDomain({ domain });
    },
    close: () => Promise.all([vrai.close(), dns.close()]),
  };
}

/** A client that notes the paths it asks for, and whose answers `edit(path, body)` may change or replace. */
export function watchedClient(vrai, edit = (_path, _body) => undefined) {
  const paths: string[] = [];
  const client = vrai.client({
    async fetch(request) {
      const path = new URL(request.url).pathname;
      paths.push(path);
      const response = await fetch(request);
      const body = await response.json();
      const replaced = response.ok && edit(path, body);
      return replaced instanceof Response ? replaced : Response.json(body, { status: response.status });
    },
  });
  return { client, paths };
}

export async function connectMcp(vrai, mode = 'auto') {
  const client = new Client({ name: 'test', version: '1.0.0' }, { versionNegotiation: { mode } });
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', vrai.url)));
  // Once it has the list, the client holds every result to its tool's output schema.
  await client.listTools();
  return client;
}
