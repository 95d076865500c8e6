import { ClientFactory, DefaultAgentCardResolver } from '@a2a-js/sdk/client';
import { expect, test } from 'vitest';
import { fromA2A, toA2A } from '../../sdk/src/a2a/index.ts';
import older from '../fixtures/a2a/v0.3.json';
import current from '../fixtures/a2a/v1.json';
import { robotCard, softwareCard } from '../support/cards.ts';

const endpoint = { name: 'JSONRPC', url: 'https://example.com/a2a', protocol: 'a2a', auth: 'none', privacy: 'public' };

function exported(card, options) {
  const paths = [];
  const a2a = toA2A(card, { ...options, onWarning: (warning) => paths.push(warning.split(': ')[0]) });
  return { a2a, paths };
}

function resolve(card) {
  const resolver = new DefaultAgentCardResolver({ fetchImpl: async () => Response.json(card) });
  return resolver.resolve('http://localhost/');
}

test('a 1.0 card survives the round trip unchanged', () => {
  expect(toA2A(fromA2A(current).card)).toStrictEqual(current);
});

test('a 0.3 card survives the round trip unchanged', () => {
  expect(toA2A(fromA2A(older).card)).toStrictEqual(older);
});

test('the official client picks a transport from a card that was never imported', async () => {
  const resolved = await resolve(toA2A(softwareCard({ endpoints: [endpoint] })));
  const client = await new ClientFactory().createFromAgentCard(resolved);
  expect(client.transport.protocolName).toBe('JSONRPC');
  expect(resolved).toMatchObject({ defaultInputModes: ['text/plain'], skills: [{ id: 'translate' }] });
});

test('only A2A endpoints are exported, by priority', () => {
  const endpoints = [
    { ...endpoint, name: 'rest', priority: 2 },
    { ...endpoint, protocol: 'mcp' },
    { ...endpoint, name: 'fast', url: 'example.com:443' },
  ];
  const { a2a, paths } = exported(softwareCard({ endpoints }), { protocolVersion: '1.0' });
  expect(a2a.supportedInterfaces).toEqual([
    { url: 'example.com:443', protocolBinding: 'GRPC', protocolVersion: '1.0' },
    { url: endpoint.url, protocolBinding: 'HTTP+JSON', protocolVersion: '1.0' },
  ]);
  expect(paths).toEqual(expect.arrayContaining(['endpoints[1]', 'endpoints[2].name']));
});

test('whatever A2A has no place for is named', () => {
  const capabilities = [{ id: 'lift', name: 'Lift', description: 'Lifts.', inputs: { type: 'object' }, skills: ['a'] }];
  const card = robotCard({ capabilities, endpoints: [endpoint], identity: { owner: 'Ada', did: 'did:web:a' } });
  const { a2a, paths } = exported(card, { protocolVersion: '1.0' });
  expect(a2a.skills).toEqual([{ id: 'lift', name: 'Lift', description: 'Lifts.', tags: ['lift'] }]);
  expect(paths.sort().join(' ')).toBe(
    'capabilities[0].inputs.type capabilities[0].skills discovery embodiment id identity.did identity.owner ' +
      'location metadata.created metadata.extensions.a2a.defaultInputModes metadata.extensions.a2a.defaultOutputModes ' +
      'metadata.updated privacy safety status type',
  );
});

test('mutual TLS is rebuilt from its label', () => {
  expect(toA2A(softwareCard({ endpoints: [{ ...endpoint, auth: 'mTLS' }] }))).toMatchObject({
    securitySchemes: { mtls: { mtlsSecurityScheme: {} } },
    securityRequirements: [{ schemes: { mtls: { list: [] } } }],
  });
});

test('security kept from an import is not exported once the auth type has changed', () => {
  const { card } = fromA2A(current);
  const { a2a, paths } = exported({ ...card, endpoints: card.endpoints.map((one) => ({ ...one, auth: 'oauth' })) });
  expect(a2a).not.toHaveProperty('securityRequirements');
  expect(paths).toContain('endpoints[0].auth');
});

test.each([
  ['no_a2a_endpoint', softwareCard()],
  ['invalid_card', {}],
])('%s is refused', (code, card) => {
  expect(() => toA2A(card)).toThrow(expect.objectContaining({ name: 'A2AConversionError', code }));
});
