import fc from 'fast-check';
import { expect, test } from 'vitest';
import schema from '../../agentcard.schema.json';
import { LONGEST } from '../../sdk/src/a2a/fit.ts';
import { A2AConversionError, fromA2A, toA2A } from '../../sdk/src/a2a/index.ts';
import { validateCard } from '../../sdk/src/rules/card/index.ts';
import older from '../fixtures/a2a/v0.3.json';
import current from '../fixtures/a2a/v1.json';
import { softwareCard } from '../support/cards.ts';

const changed = (changes, options) => fromA2A({ ...older, ...changes }, options);
const pathsOf = ({ warnings }) => warnings.map((warning) => warning.split(': ')[0]);

test('a 1.0 card becomes a valid private card', () => {
  const { card, warnings } = fromA2A(current, { id: 'tides', now: new Date(0) });
  expect(warnings).toEqual([]);
  expect(validateCard(card).valid).toBe(true);
  expect(card).toMatchObject({
    id: 'tides',
    status: 'private',
    identity: { owner: 'Example Pilots' },
    discovery: { searchable: false, keywords: ['tides', 'shipping'] },
    capabilities: [{ id: 'window', inputs: { modes: ['application/json'] } }],
    endpoints: [
      { name: 'JSONRPC', protocol: 'a2a', auth: 'apiKey', privacy: 'authenticated', priority: 1 },
      { name: 'GRPC', protocol: 'a2a', url: 'tides.example.com:443', priority: 2 },
    ],
    metadata: { created: '1970-01-01T00:00:00.000Z' },
  });
});

test('a 0.3 card is read by its shape, whatever version it states', () => {
  const { card, warnings } = changed({ protocolVersion: '1.0' });
  expect(pathsOf({ warnings })).toEqual(['protocolVersion']);
  expect(card.id).toBe('creme-invoice-reader');
  expect(card.endpoints.map(({ name, auth }) => `${name} ${auth}`)).toEqual(['JSONRPC oauth', 'HTTP+JSON oauth']);
});

test('whatever is left out is named', () => {
  const result = changed({
    author: 'Ada',
    iconUrl: 7,
    documentationUrl: null,
    signatures: [{ protected: 'a', signature: 'b' }],
    capabilities: { stateTransitionHistory: true },
    skills: [{ ...older.skills[0], price: 1 }, 7],
    securitySchemes: { login: { type: 'oauth2', flows: { implicit: {}, authorizationCode: {} } } },
  });
  expect(pathsOf(result).sort()).toEqual([
    'author',
    'capabilities.stateTransitionHistory',
    'iconUrl',
    'securitySchemes.login.flows.implicit',
    'signatures',
    'skills',
    'skills[0].price',
  ]);
});

test('capabilities given as a list are named, and the rest is imported', () => {
  expect(pathsOf(changed({ capabilities: ['streaming'] }))).toEqual(['capabilities']);
});

test.each([
  ['3.83', '3.83.0'],
  [2, '2.0.0'],
  ['v1.2.3+build.9', '1.2.3'],
  ['2026.01.05', '2026.1.5'],
  ['1.0.0-rc-1', '1.0.0-rc.1'],
  ['latest', '0.0.0'],
  [undefined, '0.0.0'],
])('the version %j becomes %s, with a warning', (version, fitted) => {
  const result = changed({ version });
  expect([result.card.version, pathsOf(result)]).toEqual([fitted, ['version']]);
});

test('skills get the ids and descriptions they lack, and tags lose repeats and blanks', () => {
  const { card } = changed({
    skills: [{ name: 'Read PDF', tags: ['a', ' ', 'a'] }, { id: 'read-pdf' }, { name: '翻訳' }],
  });
  expect(card.capabilities).toEqual([
    { id: 'read-pdf', name: 'Read PDF', description: 'Read PDF', tags: ['a'] },
    { id: 'read-pdf-2', name: 'read-pdf', description: 'read-pdf' },
    { id: 'skill-3', name: '翻訳', description: '翻訳' },
  ]);
});

test("long text is cut between characters, at the schema's limits", () => {
  const result = changed({ name: '🌊'.repeat(200) });
  expect([result.card.name, pathsOf(result)]).toEqual(['🌊'.repeat(128), ['name']]);

  const { name, description, capabilities, endpoints } = schema.properties;
  expect(LONGEST).toEqual({
    name: name.maxLength,
    description: description.maxLength,
    capabilityId: capabilities.items.properties.id.maxLength,
    capabilityName: capabilities.items.properties.name.maxLength,
    capabilityDescription: capabilities.items.properties.description.maxLength,
    endpointName: endpoints.items.properties.name.maxLength,
  });
});

const securitySchemes = {
  key: { type: 'apiKey', in: 'header', name: 'X-Key' },
  token: { type: 'http', scheme: 'bearer' },
  tls: { type: 'mutualTLS' },
};

test.each([
  [{ security: [{ key: [] }] }, 'apiKey'],
  [{ security: [{ tls: [] }] }, 'mTLS'],
  [{ security: [{ token: [] }] }, 'custom'],
  [{ security: [{ key: [], tls: [] }] }, 'custom'],
  [{ security: [{ undefinedScheme: [] }] }, 'custom'],
  [{ security: [{ key: [] }, {}] }, 'none'],
  [{ security: [] }, 'none'],
  [{ security: null, authentication: { schemes: ['OAuth2'] } }, 'oauth'],
  [{ security: null, authentication: { schemes: ['none'] } }, 'none'],
  [{ security: null, authentication: { header: 'X-Key' } }, 'custom'],
])('%j means the auth type %s', (changes, auth) => {
  expect(changed({ securitySchemes, ...changes }).card.endpoints[0].auth).toBe(auth);
});

test('a card too large to publish is converted with a warning, so that it can be cut down', () => {
  const skills = Array.from({ length: 100 }, (_, id) => ({
    id: `s${id}`,
    name: 'S',
    description: 'tide '.repeat(150),
  }));
  const { card, warnings } = changed({ skills });
  expect([card.capabilities.length, warnings.at(-1)]).toEqual([100, expect.stringContaining('65536')]);
});

test('a relative address is resolved against baseUrl', () => {
  const { card } = changed({ url: '/a2a' }, { baseUrl: 'https://example.com/.well-known/agent-card.json' });
  expect(card.endpoints[0].url).toBe('https://example.com/a2a');
});

test.each([
  ['not_an_a2a_card', /JSON object/, '{}'],
  ['not_an_a2a_card', /already an Agent Card/, softwareCard()],
  ['no_name', /"name"/, { junk: 1 }],
  ['no_skills', /item 0 left out/, { ...older, skills: [7] }],
  ['no_skills', /missing, as is the description/, { ...older, skills: [], description: null }],
  ['no_a2a_endpoint', /baseUrl/, { ...current, supportedInterfaces: [{ url: '/a2a' }] }],
  ['no_a2a_endpoint', /script/, { ...current, supportedInterfaces: [{ url: 'javascript:alert(1)' }] }],
  ['invalid_card', /description: Looks like a credential/, { ...older, description: `ghp_${'a1B'.repeat(12)}` }],
])('%s is refused with a message like %s', (code, message, value) => {
  expect(() => fromA2A(value)).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});

test('any damage ends in a card that exports again, or in a refusal', () => {
  const key = fc.constantFrom(...Object.keys(older), ...Object.keys(current));
  fc.assert(
    fc.property(fc.constantFrom(older, current), key, fc.jsonValue(), (base, name, value) => {
      try {
        expect(toA2A(fromA2A({ ...base, [name]: value }).card).skills.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(A2AConversionError);
      }
    }),
    { numRuns: 500 },
  );
});
