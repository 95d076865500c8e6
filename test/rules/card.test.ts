import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import schema from '../../agentcard.schema.json';
import { firstCardProblem, normalizeCard } from '../../sdk/src/internal.ts';
import { addressFault } from '../../sdk/src/rules/card/address.ts';
import { canonicalCard, cardDigest, validateCard } from '../../sdk/src/rules/card/index.ts';
import { withTimes } from '../../sdk/src/rules/card/times.ts';
import { errorSegments, formatPath } from '../../sdk/src/rules/field-path.ts';
import { BODY_LIMITS } from '../../server/src/generated/operations.ts';
import { robotCard, softwareCard } from '../support/cards.ts';

const { metadata, endpoints, capabilities } = softwareCard();
const extended = (extensions) => softwareCard({ metadata: { ...metadata, extensions } });
const at = (protocol, url) => softwareCard({ endpoints: [{ ...endpoints[0], protocol, url }] });
const problemsOf = (card) => validateCard(card).problems;
const fieldsOf = (card) => problemsOf(card).map(({ code, field }) => `${code} ${field}`);
const nested = (levels) => JSON.parse(`${'['.repeat(levels)}${']'.repeat(levels)}`);

describe('the schema', () => {
  test('describes every field', () => {
    const undescribed = (node) =>
      Object.entries((node.items ?? node).properties ?? {}).flatMap(([key, field]) => [
        ...(field.description ? [] : [key]),
        ...undescribed(field),
      ]);
    expect(undescribed(schema)).toEqual([]);
  });

  test('accepts a software card and a robot card', () => {
    expect(validateCard(softwareCard())).toEqual({ valid: true, problems: [] });
    expect(validateCard(robotCard())).toEqual({ valid: true, problems: [] });
  });

  test('an empty object lacks every required key but the one that holds only times', () => {
    expect(fieldsOf({})).toEqual(
      schema.required.filter((key) => key !== 'metadata').map((key) => `invalid_field ${key}`),
    );
  });

  test.each([[null], [[]], ['card'], [7], [undefined]])('%j is not a card', (value) => {
    expect(fieldsOf(value)).toEqual(['invalid_field body']);
  });

  test.each([
    ['embodiment', 'embodiment.class', { type: 'drone' }],
    ['embodiment.class', 'physical type', { type: 'drone', embodiment: {} }],
    ['trust', 'auditStatus', { privacy: { level: 'confidential' } }],
    ['trust.auditStatus', 'confidential', { privacy: { level: 'confidential' }, trust: {} }],
    ['privacy', 'JSON object', { privacy: 'public' }],
    ['location', 'siteId', { location: { zone: 'north' } }],
    ['status', 'active, deprecated', { status: 'live' }],
    ['id', 'letter or digit', { id: 'my agent' }],
    ['name', 'at most 128', { name: 'n'.repeat(129) }],
    ['endpoints', 'empty', { endpoints: [] }],
    ['trust.score', 'at most 100', { trust: { score: 101 } }],
    ['metadata.created', 'zone', { metadata: { ...metadata, created: '2026-11-02' } }],
    ['discovery.keywords', '0 and 2', { discovery: { searchable: true, keywords: ['a', 'b', 'a'] } }],
    ['capabilities[1].id', 'capabilities[0]', { capabilities: [capabilities[0], capabilities[0]] }],
  ])('a fault at %s is one problem that mentions "%s"', (field, words, overrides) => {
    expect(problemsOf(softwareCard(overrides))).toEqual([
      { code: 'invalid_field', field, path: field, message: expect.stringContaining(words) },
    ]);
  });

  test('every problem is listed, unknown keys first', () => {
    const card = { ...at('http', 'ftp://example.com'), name: '', colour: 'red' };
    expect(fieldsOf(card)).toEqual(['unknown_field body', 'invalid_field name', 'invalid_field endpoints[0].url']);
  });
});

describe('mixed-up formats', () => {
  test('a snake_case key is named with its camelCase spelling', () => {
    const [problem] = problemsOf({ ...softwareCard(), tool_policy: {} });
    expect(problem).toMatchObject({ code: 'unknown_field', field: 'body', path: 'tool_policy' });
    expect(problem.message).toMatch(/"tool_policy".*"toolPolicy".*fromA2A/);
  });

  test('an A2A card is pointed to the import', () => {
    const [problem] = problemsOf({ name: 'A', url: 'https://a.example', skills: [], capabilities: {} });
    expect(problem).toMatchObject({ code: 'unknown_field', field: 'body', path: 'url' });
    expect(problem.message).toMatch(/looks like an A2A card.*fromA2A/);
  });
});

describe('field', () => {
  test('names the object that holds an unknown key, even one that is known elsewhere', () => {
    const card = softwareCard({ endpoints: [{ ...endpoints[0], id: 'x' }] });
    expect(problemsOf(card)).toMatchObject([{ field: 'endpoints[0]', path: 'endpoints[0].id' }]);
  });

  test.each([
    ['metadata.extensions', '.name[0]', extended({ name: ['\0'] })],
    ['metadata.extensions', '["a\\u0000"]', extended({ 'a\0': 1 })],
    ['identity.credentials[0]', '.id', softwareCard({ identity: { credentials: [{ id: '\ud800' }] } })],
    ['interfaces.inputSchema', '.type', softwareCard({ interfaces: { inputSchema: { type: 'a\udc00' } } })],
  ])('stops at %s for unstorable text at %s', (field, rest, card) => {
    expect(problemsOf(card)).toMatchObject([{ code: 'invalid_field', field, path: field + rest }]);
  });

  test('paths read like JavaScript', () => {
    expect(formatPath(['endpoints', 0, 'url'], 'body')).toBe('endpoints[0].url');
    expect(formatPath([], 'query')).toBe('query');
    expect(errorSegments({ instancePath: '/a~1b/2', params: { missingProperty: 'c' } })).toEqual(['a/b', 2, 'c']);
    expect(errorSegments({ instancePath: '', params: { additionalProperty: 'c' } })).toEqual([]);
  });
});

describe('versions', () => {
  test.each(['0.0.0', '10.2.3-beta.1'])('%s is accepted', (version) => {
    expect(fieldsOf(softwareCard({ version }))).toEqual([]);
  });

  test.each(['one', '1.0', 'v1.0.0', '01.0.0', '1.0.0-a..b', '1.0.0-01', '1.0.0+5'])('%s is refused', (version) => {
    expect(fieldsOf(softwareCard({ version }))).toEqual(['invalid_field version']);
  });
});

describe('endpoint addresses', () => {
  test.each([
    ['http', 'HTTP://localhost:8080/@team?to=a@example.com'],
    ['http', 'https://bücher.example/ö'],
    ['mcp', 'wss://example.com/mcp'],
    ['a2a', 'example.com:443'],
    ['grpc', '[::1]:50051'],
    ['grpc', 'dns:///example.com:443'],
    ['custom', 'mqtt://broker.example.com/robots'],
    ['custom', 'mailto:agent@example.com'],
    ['custom', '/fleet/cmd_vel'],
  ])('%s may be at %s', (protocol, url) => {
    expect(fieldsOf(at(protocol, url))).toEqual([]);
  });

  test('an international host is accepted however often it is checked', () => {
    const faults = Array.from({ length: 50_000 }, () => addressFault('https://bücher.example/ö', 'http'));
    expect(faults.filter(Boolean)).toHaveLength(0);
  });

  test.each([
    ['http', 'example.com'],
    ['http', 'https:example.com'],
    ['http', 'wss://example.com'],
    ['http', 'https://ada@example.com'],
    ['http', 'https://good.example\\.evil.example'],
    ['mcp', '/mcp'],
    ['grpc', 'example.com:99999'],
    ['grpc', 'javascript:1'],
    ['custom', 'JavaScript:alert(1)'],
    ['custom', ' java\tscript:alert(1)'],
    ['custom', 'data:text/html,hi'],
    ['custom', 'ada:pw@example.com:22'],
  ])('%s may not be at %j', (protocol, url) => {
    expect(fieldsOf(at(protocol, url))).toEqual(['invalid_field endpoints[0].url']);
  });
});

describe('any JSON value', () => {
  test('a card may nest 32 levels and no more', () => {
    expect(fieldsOf(extended({ deep: nested(29) }))).toEqual([]);
    expect(fieldsOf(extended({ deep: nested(30) }))).toEqual(['invalid_field metadata.extensions']);
    expect(fieldsOf(extended({ deep: nested(30_000) }))).toEqual(['invalid_field metadata.extensions']);
  });

  test('a card may be as large as a request body, counted in bytes', () => {
    const room = BODY_LIMITS.bytes - Buffer.byteLength(JSON.stringify(extended({ text: 'é' })));
    const padded = (bytes) => extended({ text: `é${' '.repeat(bytes)}` });
    expect(fieldsOf(padded(room))).toEqual([]);
    expect(fieldsOf(padded(room + 1))).toEqual(['body_too_large body']);
    // The server has measured the bytes that were sent, which may be fewer.
    expect(firstCardProblem(padded(room + 1))).toBeUndefined();
  });

  test('a number too large to write back is refused', () => {
    expect(fieldsOf(extended(JSON.parse('{"n":1e999}')))).toEqual(['invalid_field metadata.extensions']);
  });

  test('under any key, it is judged without a throw, a change or a leak into field', () => {
    const key = fc.constantFrom(...Object.keys(schema.properties));
    const known = JSON.stringify(schema);
    fc.assert(
      fc.property(key, fc.jsonValue(), (name, value) => {
        const card = { ...robotCard(), [name]: value };
        const before = JSON.stringify(card);
        const words = problemsOf(card).flatMap(({ field }) => field.split(/\.|\[\d+\]/).filter(Boolean));
        expect(words.filter((word) => !known.includes(`"${word}"`))).toEqual([]);
        expect(firstCardProblem(withTimes(card))).toEqual(problemsOf(card)[0]);
        expect(JSON.stringify(card)).toBe(before);
      }),
      { numRuns: 500 },
    );
  });
});

describe('aliases and digests', () => {
  test.each([
    ['unverified', 'none'],
    ['verified', 'passed'],
    ['unreviewed', 'pending'],
    ['failed', 'failed'],
  ])('the audit status %s is read as %s', (given, meant) => {
    const card = softwareCard({ trust: { auditStatus: given } });
    expect(validateCard(card).valid).toBe(true);
    expect(normalizeCard(card)).toEqual(softwareCard({ trust: { auditStatus: meant } }));
    expect(card.trust.auditStatus).toBe(given);
  });

  test('the digest is the SHA-256 of the canonical JSON', async () => {
    const canonical = '{"a":[1e+21,"é"],"b":1}';
    expect(canonicalCard({ b: 1.0, a: [1e21, 'é'] })).toBe(canonical);
    expect(await cardDigest({ b: 1, a: [1e21, 'é'] })).toBe(createHash('sha256').update(canonical).digest('hex'));
  });
});
