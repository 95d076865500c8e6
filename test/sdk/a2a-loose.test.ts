import { AgentCard } from '@a2a-js/sdk';
import { compare } from 'semver';
import { describe, expect, test } from 'vitest';
import { fromA2A, toA2A } from '../../sdk/src/a2a/index.ts';
import older from '../fixtures/a2a/v0.3.json';
import current from '../fixtures/a2a/v1.json';

const now = new Date(0);
const { security, securitySchemes, additionalInterfaces, ...open } = older;
const changed = (changes, options = {}) => fromA2A({ ...open, ...changes }, options);
const pathsOf = ({ warnings }) => warnings.map((warning) => warning.split(': ')[0]);

function inPython(value) {
  if (Array.isArray(value)) return value.map(inPython);
  if (typeof value !== 'object') return value;
  // "apiKey" is the name of a scheme, which is the author's own.
  const spell = (key) => (key === 'apiKey' ? key : key.replace(/[A-Z]/g, '_$&').replace(/^in$/, 'in_').toLowerCase());
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [spell(key), inPython(member)]));
}

test.each([older, current])("Python's spelling of $name reads the same", (card) => {
  expect(fromA2A(inPython(card), { now })).toEqual(fromA2A(card, { now }));
});

test("the official SDK's own objects read like the JSON that they stand for", () => {
  const flows = { clientCredentials: { tokenUrl: 'https://example.com/token', scopes: { read_all: 'Read' } } };
  const card = { ...current, securitySchemes: { apiKey: { oauth2SecurityScheme: { flows } } } };
  const { securitySchemes, securityRequirements } = toA2A(fromA2A(AgentCard.fromJSON(card)).card);
  expect([securitySchemes, securityRequirements]).toEqual([card.securitySchemes, card.securityRequirements]);
});

describe('security', () => {
  test.each([
    [{ authentication: { schemes: [{ type: 'bearer' }] } }, 'custom'],
    [{ authentication: { schemes: [{ scheme: 'OAuth2' }] } }, 'oauth'],
    [{ authentication: { schemes: [7] } }, 'custom'],
    [{ authentication: { schemes: [], required: true } }, 'custom'],
    [{ authentication: 'api_key' }, 'apiKey'],
    [{ authentication: ['Bearer'] }, 'custom'],
    [{ authentication: true }, 'custom'],
    [{ auth: { type: 'apiKey', header: 'X-Key' } }, 'apiKey'],
    [{ requires_auth: true }, 'custom'],
    [{ security: ['bearer'] }, 'custom'],
    [{ security: 'yes' }, 'custom'],
    [{ security: [7] }, 'custom'],
    [{ security: [{ key: null }] }, 'custom'],
    [{ securityRequirements: [{ schemes: ['key'] }] }, 'custom'],
    [{ securitySchemes: { key: { type: 'magic' } } }, 'custom'],
    [{ securitySchemes: { key: { type: 'magic' } }, security: [{ key: [] }] }, 'custom'],
    [{ securitySchemes: [{ type: 'apiKey', in: 'header', name: 'X-Key' }], security: [{ apiKey: [] }] }, 'apiKey'],
    [{ securitySchemes, skills: [{ ...older.skills[0], security }] }, 'oauth'],
    [{ skills: [{ ...older.skills[0], security }] }, 'custom'],
    [{ authentication: { schemes: [] } }, 'none'],
    [{ authentication: { schemes: [{ type: 'none' }] } }, 'none'],
    [{ authentication: { type: 'bearer', required: false } }, 'none'],
  ])('%j means %s with a warning, and no export names an undefined scheme', (changes, auth) => {
    const { card, warnings } = changed(changes);
    expect(card.endpoints[0]).toMatchObject({ auth, privacy: auth === 'none' ? 'public' : 'authenticated' });
    expect(warnings).not.toEqual([]);
    const exported = toA2A(card);
    const named = [exported, ...exported.skills].flatMap(({ security = [] }) => security.flatMap(Object.keys));
    expect(Object.keys(exported.securitySchemes ?? {})).toEqual(expect.arrayContaining(named));
  });

  test('an old card that asks for a bearer token still does after an export', () => {
    expect(toA2A(changed({ authentication: { schemes: [{ type: 'bearer' }] } }).card)).toMatchObject({
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      security: [{ bearer: [] }],
    });
  });
});

describe('a version', () => {
  const versionOf = (version) => changed({ version }).card.version;

  test.each([
    ['1.0.0rc1', '1.0.0-rc.1'],
    ['2.1b3', '2.1.0-beta.3'],
    ['1.4.post2', '1.4.0'],
    ['1!2.0', '2.0.0'],
    ['1.2.3.4', '1.2.3'],
    ['1.0-SNAPSHOT', '1.0.0-SNAPSHOT'],
    ['5.3.1.RELEASE', '5.3.1'],
    ['2026-01-05', '2026.1.5'],
    ['release-1.2', '1.2.0'],
    ['1.0.0-rc.01', '1.0.0-rc.1'],
    ['v1.2.3-4-g9fceb02', '1.2.3'],
    ['3f9a2c1', '0.0.0'],
  ])('%s becomes %s', (given, nearest) => expect(versionOf(given)).toBe(nearest));

  test("keeps its place among Python's", () => {
    const versions = ['0.9', '1.0.dev2', '1.0.dev10', '1.0a1', '1.0b1', '1.0rc1', '1.0', '1.0.post1'].map(versionOf);
    expect(versions.toSorted(compare)).toEqual(versions);
  });
});

const skill = older.skills[0];
const at = (url) => ({ endpoints: [{ url }] });
const able = (...capabilities) => ({ capabilities });

test.each([
  [{ skills: ['Read', 'Add up'] }, able({ id: 'read' }, { id: 'add-up' }), 'skills'],
  [{ skills: 'Read, Add up' }, able({ id: 'read' }, { id: 'add-up' }), 'skills'],
  [{ skills: { read: 'Reads.', add: { name: 'Add' } } }, able({ description: 'Reads.' }, { id: 'add' }), 'skills'],
  [{ skills: null, capabilities: ['streaming', skill] }, able({ id: 'totals' }), 'capabilities'],
  [{ skills: null, capabilities: { skills: [skill] } }, able({ id: 'totals' }), 'capabilities.skills'],
  [{ skills: [] }, able({ name: older.name, description: older.description }), 'skills'],
  [{ skills: [{ ...skill, id: 7 }] }, able({ id: '7' }), 'skills[0].id'],
  [{ skills: [{ ...skill, tags: 'a, b' }] }, able({ tags: ['a', 'b'] }), 'skills[0].tags'],
  [
    { skills: [{ ...skill, examples: [{ input: 'Total?', output: '9' }, 'Due, and when?'] }] },
    { metadata: { extensions: { a2a: { skills: [{ examples: ['Total?', 'Due, and when?'] }] } } } },
    'skills[0].examples',
  ],
  [{ capabilities: ['streaming'] }, { interfaces: { streaming: true } }, 'capabilities'],
  [{ capabilities: { streaming: 'true' } }, { interfaces: { streaming: true } }, 'capabilities.streaming'],
  [{ provider: 'Ada' }, { identity: { owner: 'Ada' } }, 'provider'],
  [{ name: null, title: 'Reader' }, { name: 'Reader' }, 'title'],
  [{ url: 'a.example.com/rpc' }, at('https://a.example.com/rpc'), 'url'],
  [{ url: 'localhost:8000' }, at('http://localhost:8000'), 'url'],
  [{ url: null, endpoint: 'https://a.example' }, at('https://a.example'), 'endpoint'],
  [{ url: null, endpoints: { a2a: 'https://a.example' } }, at('https://a.example'), 'endpoints'],
  [{ a2aEndpoint: 'https://a.example' }, at('https://a.example'), 'a2aEndpoint'],
  [
    { url: null, supportedInterfaces: ['https://a.example'] },
    at('https://a.example'),
    'supportedInterfaces[0].protocolBinding',
  ],
  [{ preferredTransport: 'ｊｓｏｎｒｐｃ' }, { endpoints: [{ name: 'JSONRPC' }] }, 'preferredTransport'],
  [{ preferredTransport: 'REST' }, { endpoints: [{ name: 'HTTP+JSON' }] }, 'preferredTransport'],
])('%j is read, with a warning', (changes, expected, path) => {
  const result = changed(changes);
  expect(result.card).toMatchObject(expected);
  expect(pathsOf(result)).toContain(path);
});

test('a card inside an envelope is read', () => {
  expect(fromA2A({ agent_card: older }, { now }).card).toEqual(fromA2A(older, { now }).card);
});

test.each([
  ['http://0.0.0.0:8000/rpc', 'http://localhost:81/.well-known/agent.json', 'http://localhost:81/rpc'],
  ['http://localhost:8000/rpc', 'https://tides.example.io', 'https://tides.example.io/rpc'],
  ['https://YOUR_URL_HERE', 'https://tides.example.io/a2a', 'https://tides.example.io'],
  ['http://localhost:8000/rpc', 'https://files.example.io/card.json', 'http://localhost:8000/rpc'],
  ['https://other.example.io', 'https://tides.example.io', 'https://other.example.io'],
])('the address %s in a card served at %s is %s', (url, baseUrl, expected) => {
  const result = changed({ url }, { baseUrl });
  expect([result.card.endpoints[0].url, pathsOf(result)]).toEqual([expected, url === expected ? [] : ['url']]);
});

test.each([
  ['ERC-8004', { type: 'https://eips.ethereum.org/EIPS/eip-8004#registration-v1', name: 'A', services: [] }],
  ['ERC-8004', { name: 'A', description: 'B', endpoints: [{ name: 'A2A', endpoint: 'https://a.example' }] }],
  ['server.json', { name: 'com.example/a', remotes: [] }],
  ["MCP client's settings", { mcpServers: {} }],
  ['OpenAPI', { openapi: '3.1.0', info: {}, servers: [] }],
  ['plugin manifest', { name_for_model: 'a', auth: {} }],
  ['OASF', { name: 'A', schema_version: '0.7.0', skills: [], locators: [] }],
  ['a list', [older]],
])('a neighbouring format is refused as %s', (name, value) => {
  expect(() => fromA2A(value)).toThrow(name);
});

test("an A2A card with a neighbour's keys is still one", () => {
  expect(pathsOf(changed({ registrations: [] }))).toEqual(['registrations']);
});
