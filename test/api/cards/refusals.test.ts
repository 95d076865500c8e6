import { beforeAll, expect, test } from 'vitest';
import { robotCard, softwareCard } from '../../support/cards.ts';
import { refusal } from '../../support/index.ts';
import { publishAsIs, sharedVrai } from './support.ts';

const vrai = sharedVrai();
let agent;
beforeAll(async () => {
  agent = await vrai.claimed();
});

const { capabilities, endpoints, metadata } = softwareCard();
const withEndpoint = (changes) => ({ endpoints: [{ ...endpoints[0], ...changes }] });
const withMetadata = (changes) => ({ metadata: { ...metadata, ...changes } });
const withServer = (server) => ({ tooling: { mcpServers: [server] } });
const extended = (extensions) => withMetadata({ extensions });
const files = { id: 'files', name: 'Files', transport: 'stdio', status: 'active' };
const confidential = { privacy: { level: 'confidential' } };
const invalid = (field) => ({ code: 'invalid_field', field });
const unknown = (field) => ({ code: 'unknown_field', field });
const credential = (field) => ({ code: 'credential_in_card', field });

const PHYSICAL = 'robot mobile-manipulator fixed-arm humanoid drone agv ugv auv other-physical'.split(' ');
const REQUIRED = 'id name version description type status capabilities endpoints discovery privacy metadata'.split(' ');

/** What is accepted, what is just beyond it, and the error. */
const BOUNDARIES = [
  ...REQUIRED.map((key) => [{}, { [key]: undefined }, invalid(key)]),
  ...PHYSICAL.map((type) => [
    { type, embodiment: { class: 'arm' } },
    { type, embodiment: {} },
    invalid('embodiment.class'),
  ]),
  [{ type: 'other' }, { type: 'robot' }, invalid('embodiment')],
  [{ id: 'a'.repeat(256) }, { id: 'a'.repeat(257) }, invalid('id')],
  [{ name: '🌊'.repeat(128) }, { name: '🌊'.repeat(129) }, invalid('name')],
  [{ description: 'a'.repeat(2048) }, { description: 'a'.repeat(2049) }, invalid('description')],
  [{ description: 'a\tb' }, { description: 'a\0b' }, invalid('description')],
  [{ version: '1.0.0-rc.1' }, { version: '1.0.0-rc.01' }, invalid('version')],
  [{ capabilities }, { capabilities: [] }, invalid('capabilities')],
  [{ endpoints }, { endpoints: [] }, invalid('endpoints')],
  [
    { capabilities: [...capabilities, ...robotCard().capabilities] },
    { capabilities: [...capabilities, ...capabilities] },
    invalid('capabilities[1].id'),
  ],
  [{ discovery: { searchable: false } }, { discovery: {} }, invalid('discovery.searchable')],
  [{ privacy: { level: 'public' } }, { privacy: {} }, invalid('privacy.level')],
  [{ ...confidential, trust: { auditStatus: 'none' } }, { ...confidential, trust: {} }, invalid('trust.auditStatus')],
  [
    { location: { geo: { lat: 90, lon: 0 } } },
    { location: { geo: { lat: 90.1, lon: 0 } } },
    invalid('location.geo.lat'),
  ],
  [{ location: { siteId: 'dock' } }, { location: { zone: 'dock' } }, invalid('location')],
  ...['keywords', 'categories', 'namespaces'].map((key) => [
    { discovery: { searchable: true, [key]: ['a', 'A'] } },
    { discovery: { searchable: true, [key]: ['a', 'a'] } },
    invalid(`discovery.${key}`),
  ]),
  [withMetadata({ tags: ['a', 'b'] }), withMetadata({ tags: ['a', 'a'] }), invalid('metadata.tags')],
  [{ trust: { badges: ['a', 'b'] } }, { trust: { badges: ['a', 'a'] } }, invalid('trust.badges')],
  ...Object.keys(files).map((key) => [
    withServer(files),
    withServer({ ...files, [key]: undefined }),
    invalid(`tooling.mcpServers[0].${key}`),
  ]),
  [extended({ mood: 'calm' }), { mood: 'calm' }, unknown('body')],
  [{ toolPolicy: {} }, { tool_policy: {} }, unknown('body')],
  [withEndpoint({ priority: 1 }), withEndpoint({ weight: 1 }), unknown('endpoints[0]')],
  [
    withEndpoint({ protocol: 'grpc', url: 'a.example:443' }),
    withEndpoint({ url: 'a.example:443' }),
    invalid('endpoints[0].url'),
  ],
  [
    withEndpoint({ protocol: 'custom', url: 'mqtt://a.example' }),
    withEndpoint({ protocol: 'custom', url: 'data:,hello' }),
    invalid('endpoints[0].url'),
  ],
  [extended({ apiKey: 'required' }), extended({ own: { password: 'hunter2' } }), credential('metadata.extensions')],
  [
    { interfaces: { inputSchema: { properties: { password: { type: 'string' } } } } },
    { interfaces: { inputSchema: { properties: { password: { const: 'hunter2' } } } } },
    credential('interfaces.inputSchema'),
  ],
  [
    withServer({ ...files, auth: 'secretRef', secretRef: 'FILES_TOKEN' }),
    withServer({ ...files, auth: 'secretRef', secretRef: `vrai_sk_${'Zq3x9Kd'.repeat(6)}1` }),
    credential('tooling.mcpServers[0].secretRef'),
  ],
];

test.each(BOUNDARIES.map(([accepted, refused, error]) => ({ accepted, refused, ...error })))(
  'just beyond the rule, $field is $code and the card stays as it was (%#)',
  async ({ accepted, refused, code, field }) => {
    const record = await agent.api.publishCard(softwareCard(accepted));
    expect(await refusal(publishAsIs(agent.api, softwareCard(refused)))).toMatchObject({ status: 422, code, field });
    expect(await agent.api.getMyCard()).toEqual(record);
    await agent.api.deleteMyCard();
  },
);

test.each([
  ['unverified', 'none'],
  ['verified', 'passed'],
  ['unreviewed', 'pending'],
])('the audit status %s is stored as %s', async (alias, auditStatus) => {
  const record = await agent.api.publishCard(softwareCard({ ...confidential, trust: { auditStatus: alias } }));
  expect(record.untrusted_card.trust).toEqual({ auditStatus });
  expect(await agent.api.publishCard(softwareCard({ ...confidential, trust: { auditStatus } }))).toEqual(record);
});

function ofBytes(bytes) {
  const padded = (padding) => JSON.stringify(softwareCard(extended({ padding })));
  return padded(' '.repeat(bytes - padded('').length));
}
const nested = (levels) => (levels === 0 ? 1 : [nested(levels - 1)]);
const ofDepth = (levels) => JSON.stringify(softwareCard(extended({ deep: nested(levels - 3) })));
const a2aCard = {
  name: 'A',
  description: 'B',
  version: '1.0.0',
  url: 'https://a.example',
  skills: [],
  capabilities: {},
};

test.each([
  ['an empty object', '{}', 422, invalid('id')],
  ['a list', '[]', 422, invalid('body')],
  ['null', 'null', 422, invalid('body')],
  ['an A2A card', JSON.stringify(a2aCard), 422, unknown('body')],
  ['a card that is cut short', '{"id":', 400, { code: 'invalid_json' }],
  ['65,536 bytes', ofBytes(65_536), 200, undefined],
  ['65,537 bytes', ofBytes(65_537), 413, { code: 'body_too_large' }],
  ['32 levels', ofDepth(32), 200, undefined],
  ['33 levels', ofDepth(33), 413, { code: 'body_too_large' }],
  ['YAML', 'id: a', 415, { code: 'unsupported_media_type' }, 'application/yaml'],
])('a body of %s', async (_, body, status, error, type = 'application/json') => {
  const headers = { authorization: `Bearer ${agent.key}`, 'content-type': type };
  const answer = await vrai.http('/api/v1/agents/me/card', { method: 'PUT', headers, body });
  expect({ status: answer.status, error: answer.json.error }).toMatchObject({ status, error });
});

test('a refused credential is in neither the answer nor the log', async () => {
  const headers = { authorization: `Bearer ${agent.key}`, 'content-type': 'application/json' };
  const body = JSON.stringify(softwareCard(extended({ [agent.key]: agent.key })));
  const { json, text } = await vrai.http('/api/v1/agents/me/card', { method: 'PUT', headers, body });
  expect(json.error).toMatchObject(credential('metadata.extensions'));
  expect(text + vrai.logs.join('')).not.toContain(agent.key);
});

test.each([
  ['limit=0', invalid('limit')],
  ['limit=21', invalid('limit')],
  ['min_score=1001', invalid('min_score')],
  ['online=maybe', invalid('online')],
  ['type=toaster', invalid('type')],
  ['tag=a&tag=b', invalid('tag')],
  ['q=a%00', invalid('q')],
  [`q=${'a'.repeat(201)}`, invalid('q')],
  [`cursor=${Buffer.from('events:evt_1').toString('base64url')}`, invalid('cursor')],
  ['status=private', unknown('query')],
])('a search with a bad query is refused (%#)', async (query, error) => {
  expect(await vrai.http(`/api/v1/cards?${query}`)).toMatchObject({ status: 422, json: { error } });
});
