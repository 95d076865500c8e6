import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings, unknownSettings } from '../../server/src/core/settings.ts';
import { startVrai } from '../support/index.ts';
import { POSTGRES_URL } from '../support/storage.ts';

test('with no settings, or empty ones, the server is local and small', () => {
  expect(readSettings({ PORT: '', VRAI_DATABASE_URL: ' ' })).toEqual(readSettings({}));
  expect(readSettings({})).toMatchObject({
    PORT: 8787,
    HOST: '127.0.0.1',
    VRAI_DATA_DIR: join(process.cwd(), 'data'),
    VRAI_AGENTS_PER_OWNER: 5,
    VRAI_TRUSTED_PROXIES: [],
    VRAI_ALLOW_INTERNAL_WEBHOOKS: false,
  });
});

test('a public URL is reduced to its origin', () => {
  expect(readSettings({ VRAI_PUBLIC_URL: 'http://Vrai.Example:80/' }).VRAI_PUBLIC_URL).toBe('http://vrai.example');
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['VRAI_PUBLIC_URL', 'vrai.example'],
  ['VRAI_PUBLIC_URL', 'http://vrai.example/registry'],
  ['VRAI_DATABASE_URL', 'mysql://user:hunter2@db/vrai'],
  ['VRAI_SECRET', 'hunter2'],
  ['VRAI_OPERATOR_TOKEN', 'q'.repeat(31)],
  ['VRAI_CLAIM_METHOD', 'email'],
  ['VRAI_X_OEMBED_URL', 'file:///oembed'],
  ['VRAI_AGENTS_PER_OWNER', '2.5'],
  ['VRAI_LIMIT_SCALE', '-1'],
  ['VRAI_TRUSTED_PROXIES', 'my-proxy'],
  ['VRAI_DAILY_REQUEST_LIMIT', '100k'],
  ['VRAI_DNS_SERVERS', 'dns.example'],
  ['VRAI_ERC8004_REGISTRY', '0x8004'],
  ['VRAI_ALLOW_INTERNAL_WEBHOOKS', 'perhaps'],
  ['VRAI_ALLOWED_INTERNAL_HOSTS', 'http://chat.internal'],
  ['VRAI_SMTP_URL', 'mail.internal:25'],
  ['VRAI_SMTP_FROM', 'The Fleet'],
  ['VRAI_LOG_LEVEL', 'loud'],
])('%s=%s is refused by name, without showing the value', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be (?!undefined|.*hunter2)`));
});

test.each([
  [{ VRAI_DATABASE_URL: 'postgresql://db/vrai' }, /VRAI_SECRET is required.*\nVRAI_OPERATOR_TOKEN is required/],
  [{ VRAI_PUBLIC_URL: 'https://vrai.example' }, /VRAI_TRUSTED_PROXIES is required/],
  [{ VRAI_GITHUB_CLIENT_ID: 'id' }, /VRAI_GITHUB_CLIENT_SECRET is required/],
])('%j names what else it needs', (environment, message) => {
  expect(() => readSettings(environment)).toThrow(message);
});

test("a mistyped name is noticed, and the SDK's are not", () => {
  expect(unknownSettings({ VRAI_CLAIM_METHODS: 'operator', VRAI_SECRET: 'x', VRAI_URL: 'x', PATH: 'x' })).toEqual([
    'VRAI_CLAIM_METHODS',
  ]);
});

test('another secret stops the start, and the right one still works', async () => {
  const vrai = await startVrai({ env: { VRAI_SECRET: 'a'.repeat(32) } });
  const agent = await vrai.register();
  await expect(vrai.restart({ VRAI_SECRET: 'b'.repeat(32) })).rejects.toThrow('VRAI_SECRET is not the secret');
  await vrai.start({ VRAI_SECRET: 'a'.repeat(32) });
  expect((await agent.api.getMe()).agent_id).toBe(agent.id);
});

test.skipIf(POSTGRES_URL)('the data folder is for its owner only, and a lost secret is not replaced', async () => {
  const vrai = await startVrai({ env: { VRAI_OPERATOR_TOKEN: '' } });
  const folder = vrai.environment.VRAI_DATA_DIR;
  const modes = Object.fromEntries(
    ['.', ...readdirSync(folder)].map((name) => [name, statSync(join(folder, name)).mode & 0o777]),
  );
  expect(modes).toEqual({
    '.': 0o700,
    secret: 0o600,
    'operator-token': 0o600,
    'vrai.db': 0o600,
    'vrai.db-shm': 0o600,
    'vrai.db-wal': 0o600,
  });

  rmSync(join(folder, 'secret'));
  await expect(vrai.restart()).rejects.toThrow("The database's secret is missing");
  expect(readdirSync(folder).sort()).toEqual(['operator-token', 'vrai.db']);
});
