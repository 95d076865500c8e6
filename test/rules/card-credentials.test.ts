import { describe, expect, test } from 'vitest';
import { validateCard, withoutCredentials } from '../../sdk/src/rules/card/index.ts';
import { softwareCard } from '../support/cards.ts';

// Built at run time, so that no secret scanner takes this file for a leak.
const noise = (length) => 'q7Zk2Xv9Lm4T'.repeat(20).slice(0, length);
const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

const { metadata, capabilities, endpoints } = softwareCard();
const extended = (extensions) => softwareCard({ metadata: { ...metadata, extensions } });
const taking = (inputs) => softwareCard({ capabilities: [{ ...capabilities[0], inputs }] });
const codesOf = (card) => validateCard(card).problems.map(({ code }) => code);

describe.each(
  Object.entries({
    'a Vrai key': `vrai_sk_${noise(43)}`,
    'a claim link': `https://vrai.example/claim#${noise(43)}`,
    'an owner link': `http://localhost:8787/owner#${noise(43)}`,
    'an OpenAI key': `sk-${noise(48)}`,
    'an OpenAI project key': `sk-proj-${noise(9)}_${noise(90)}`,
    'an Anthropic key': `sk-ant-api03-${noise(5)}-${noise(87)}`,
    'a GitHub token': `ghp_${noise(36)}`,
    'a fine-grained GitHub token': `github_pat_${noise(22)}_${noise(59)}`,
    'an AWS key id': `AKIA${noise(16).toUpperCase()}`,
    'an AWS secret': `aws_secret_access_key = ${noise(40)}`,
    'a Slack token': `xoxb-${'1'.repeat(12)}-${noise(24)}`,
    'a Slack webhook': `https://hooks.slack.com/services/T${noise(8)}/B${noise(8)}/${noise(24)}`,
    'a Stripe key': `sk_live_${noise(24)}`,
    'a Google key': `AIza${noise(35)}`,
    'a Hugging Face token': `hf_${noise(34)}`,
    'a JWT': `${encoded({ alg: 'HS256' })}.${encoded({ sub: 'a' })}.${noise(43)}`,
    'a PEM key': `-----BEGIN EC ${'PRIVATE'} KEY-----\n${noise(64)}`,
    'a Bearer value': `Bearer ${noise(32)}`,
    'a Basic value': `Basic ${btoa('ada:lovelace')}`,
    'a password in a URL': `postgres://ada:${noise(8)}@db.example.com/app`,
    'a key in a query': `https://example.com/mcp?v=1&api_key=${noise(8)}`,
    'a token in a query': `GET /price?token=${noise(10)}`,
    'a token of letters in a query': 'GET /price?token=qZkXvLmT',
    'a long token in lower case': 'GET /price?token=kqzjvhwmxpltrbnd',
    'a token of words in a query': 'GET /price?token=correct-horse-battery',
    'a word as a key in a query': 'GET /price?access_token=swordfish',
    'a password in a query': 'GET /login?password=testtest',
    'a signed URL': `https://example.com/file?X-Amz-Signature=${noise(64)}`,
    'a header line': `X-API-Key: ${noise(32)}`,
  }),
)('%s', (_name, secret) => {
  test('is caught in the middle of a description', () => {
    expect(validateCard(softwareCard({ description: `Use ${secret} to call.` })).problems).toMatchObject([
      { code: 'credential_in_card', field: 'description' },
    ]);
  });

  test('is caught as a key or in a schema, and never repeated', () => {
    for (const card of [extended({ [secret]: 1 }), taking({ default: secret }), { ...softwareCard(), [secret]: 1 }]) {
      expect(codesOf(card)).toContain('credential_in_card');
      expect(JSON.stringify(validateCard(card))).not.toContain(secret.slice(-8));
    }
  });

  test('is taken out of an event', () => {
    expect(withoutCredentials({ note: secret, list: ['a', secret], [secret]: 1 })).toEqual({
      note: '[redacted]',
      list: ['a', '[redacted]'],
    });
    expect(withoutCredentials(secret)).toBe('[redacted]');
  });
});

describe('a card', () => {
  test.each([
    { password: 'hunter2' },
    { dbPassword: 123456 },
    { passphrase: 'correct horse battery staple' },
    { api_key: 'abc' },
    { apiKeys: ['abc'] },
    { 'X-Auth-Token': 'abc' },
    { token: 'abc123' },
    { headers: { Authorization: 'Bearer abc' } },
    { client_secret: { type: 'plain', value: 'abc' } },
    { credentials: { user: 'ada', pass: 'abc' } },
    { privateKeyHex: `0x${'ab'.repeat(32)}` },
    { jwk: { kty: 'OKP', x: noise(43), d: noise(43) } },
  ])('is refused for the extension %j', (extensions) => {
    expect(validateCard(extended(extensions)).problems).toMatchObject([
      { code: 'credential_in_card', field: 'metadata.extensions' },
    ]);
  });

  test('is refused for a password in an endpoint, as a credential first', () => {
    const url = `https://ada:${noise(9)}@example.com`;
    expect(codesOf(softwareCard({ endpoints: [{ ...endpoints[0], url }] }))[0]).toBe('credential_in_card');
  });

  test.each([{ properties: { password: { type: 'string', default: 'hunter2' } } }, { apiKey: noise(32) }])(
    'is refused for a secret preset in the schema %j',
    (inputs) => expect(codesOf(taking(inputs))).toEqual(['credential_in_card']),
  );

  test.each([
    'Resets a password, rotates an API key and counts tokens.',
    'Send Authorization: Bearer <token> or Bearer YOUR_ACCESS_TOKEN_2; Bearer authentication/authorization only.',
    'Basic internationalization and Basic PostgreSQL/MySQL tuning.',
    'Runs sk-learn-model-selection-and-evaluation, task-1234567890abcdefghijklmnop and risk-assessmentframeworkbuilder.',
    'Connects to postgres://user:password@host/db or https://example.com:8443?mail=a@example.com.',
    'See https://insure.example/claim#how-to-file-your-first-claim and https://example.com/?key=name&page_token=abc.',
    'Call https://example.com/v1?api_key={key} or ?token=USDC with api_key=OPENAI_API_KEY.',
    `Pays in token: 0x${'aB3f'.repeat(10)}, commit ${'3fa9'.repeat(10)}, did:key:z6Mk${noise(44)}.`,
    'Try GET /price?token=eth, /price?token=ethereum. or https://a.example/?token=USDC.e&src_token=wETH',
    'Try ?token=eth,btc or ?token=SOL/USDC or ?token=usd-coin or ?token=1INCH; or ?token=<token address>.',
    'Add ?api_key=demo or ?apikey=xxxxxxxx or ?api_key=INSERT_KEY_HERE. or ?token=:token or ?token=%7Btoken%7D',
    'Keys look like vrai_sk_... and the claim code like VRAI-7Q4M-K2PX.',
    `-----BEGIN PUBLIC KEY-----\n${noise(64)}`,
  ])('may say %j', (description) => {
    expect(codesOf(softwareCard({ description }))).toEqual([]);
  });

  test.each([
    { max_tokens: 4096, tokenCount: 3, tokenizer: 'cl100k_base', eos_token: '</s>', tokens: ['USDC'] },
    { token: 'eth', gasToken: 'USDC.e' },
    { token: 'USDC', paymentToken: noise(44), reward: { token: { symbol: 'ETH', decimals: 18 } } },
    { requiresApiKey: true, apiKey: 'required', authorization: 'OAuth 2.0 with PKCE', passwordPolicy: 'strict' },
    { apiKey: { type: 'apiKey', in: 'header', name: 'X-API-Key' }, secrets: ['GITHUB_TOKEN'] },
    { clientCredentials: { tokenUrl: 'https://example.com/token', scopes: { 'reset:password': 'Reset it' } } },
    { token: 'https://example.com/oauth/token', publicKey: noise(44), secretary: 'Ada' },
  ])('may have the extension %j', (extensions) => {
    expect(codesOf(extended(extensions))).toEqual([]);
  });

  test.each([
    { properties: { password: { type: 'string', minLength: 8 }, token: {} }, required: ['password'] },
    { password: 'The password of the account', apiKey: 'string' },
    { examples: [{ user: 'ada', password: 'example1' }] },
  ])('may have the input schema %j', (inputs) => {
    expect(codesOf(taking(inputs))).toEqual([]);
  });

  test('may name a secret and list public attestations, but not put a key in secretRef', () => {
    const identity = { credentials: [{ issuer: 'did:web:example.com', value: 'ISO-27001' }] };
    const server = { id: 'git', name: 'Git', transport: 'http', status: 'active', auth: 'secretRef' };
    const using = (secretRef) => softwareCard({ identity, tooling: { mcpServers: [{ ...server, secretRef }] } });
    expect(codesOf(using('prod/github-token'))).toEqual([]);
    expect(codesOf(using(`ghp_${noise(36)}`))).toEqual(['credential_in_card']);
  });
});

describe('withoutCredentials', () => {
  test('drops credential keys at any depth and keeps the rest', () => {
    const kept = { max_tokens: 9, tokenCount: 2, taskId: 't1', hasPassword: true, token: 'USDC', at: new Date(0) };
    const event = { ...kept, steps: [{ inputs: { password: '<3>', user: 'ada' }, githubToken: 'abc', cookie: 'a b' }] };
    const before = structuredClone(event);
    expect(withoutCredentials(event)).toEqual({ ...kept, steps: [{ inputs: { user: 'ada' } }] });
    expect(event).toEqual(before);
  });

  test('keeps a key called __proto__ as data', () => {
    const text = '{"__proto__":{"a":1}}';
    expect(JSON.stringify(withoutCredentials(JSON.parse(text)))).toBe(text);
  });
});
