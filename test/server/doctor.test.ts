import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { checkDatabase } from '../../server/src/cli/doctor/database.ts';
import { checkPublicUrl } from '../../server/src/cli/doctor/public-url.ts';
import {
  checkChain,
  checkDns,
  checkGitHub,
  checkMail,
  checkStaffSignIn,
  checkX,
} from '../../server/src/cli/doctor/services.ts';
import { readSettings } from '../../server/src/core/settings.ts';
import { forThisTest } from '../outbound/support.ts';
import { startCompanySignIn } from '../stand-ins/company-sign-in.ts';
import { startDns } from '../stand-ins/dns.ts';
import { serve } from '../stand-ins/loopback.ts';
import { startMail } from '../stand-ins/mail.ts';
import { startProxy } from '../stand-ins/proxy.ts';
import { startServices } from '../stand-ins/services.ts';
import { startVrai } from '../support/index.ts';
import { vraiServer } from '../support/process.ts';
import { onPostgres, POSTGRES_URL } from '../support/storage.ts';
import { emptyStorage } from './support.ts';

let good;
let stranger;
beforeAll(async () => {
  const started = await Promise.all([startServices(), startCompanySignIn(), startMail(), serve(() => 'garbage')]);
  const [services, company, mail, other] = started;
  good = { ...services.env, ...company.env, VRAI_SMTP_URL: mail.url };
  stranger = other.url;
  return async () => void (await Promise.all(started.map((each) => each.close())));
});

const rowsOf = (stdout) =>
  Object.fromEntries(
    [...stdout.matchAll(/^(\S+) +(.{14}) (.*)$/gm)].map(([, state, name, text]) => [name.trim(), `${state}: ${text}`]),
  );

test('with everything in order, it says so and succeeds', async () => {
  const vrai = await startVrai();
  const { code, stdout } = await vraiServer(['doctor'], { ...vrai.environment, ...good });
  expect(stdout.match(/^\S+/gm), stdout).toEqual(Array(9).fill('ok'));
  expect(code).toBe(0);
});

test('it goes on past a failure, names the proxy, shows no secret and creates nothing', async () => {
  const proxy = await forThisTest(startProxy({}));
  const { env } = await emptyStorage();
  const { code, stdout } = await vraiServer(['doctor'], {
    ...env,
    VRAI_PUBLIC_URL: stranger,
    VRAI_CLAIM_METHOD: 'operator',
    VRAI_DNS_SERVERS: good.VRAI_DNS_SERVERS,
    VRAI_CHAIN_RPC_URL: 'https://node.test/v2/hunter2',
    VRAI_CHAIN: '1',
    HTTPS_PROXY: proxy.url,
  });
  expect(rowsOf(stdout)).toMatchObject({
    Settings: expect.stringMatching(/^warning.*VRAI_CHAIN/),
    Database: expect.stringMatching(/^ok.*empty until the first start/),
    'Public URL': expect.stringMatching(/^FAILED: Something other than Vrai/),
    X: expect.stringMatching(/^off/),
    Chain: expect.stringMatching(/^FAILED: Cannot reach https:\/\/node.test through the proxy.*403.*NO_PROXY/),
  });
  expect([code, /hunter2|pass%2F/.test(stdout), existsSync(env.VRAI_DATA_DIR)]).toEqual([1, false, false]);
});

test.each([
  ['VRAI_X_OEMBED_URL', checkX, () => stranger],
  ['VRAI_GITHUB_CLIENT_SECRET', checkGitHub, () => 'wrong'],
  ['VRAI_GITHUB_API_URL', checkGitHub, () => good.VRAI_GITHUB_URL],
  ['VRAI_OIDC_ISSUER', checkStaffSignIn, () => stranger],
  ['VRAI_OIDC_ISSUER', checkStaffSignIn, () => good.VRAI_OIDC_ISSUER.replace('127.0.0.1', 'localhost')],
  ['VRAI_OIDC_CLIENT_SECRET', checkStaffSignIn, () => 'wrong'],
  ['VRAI_CHAIN_RPC_URL', checkChain, () => stranger],
  ['VRAI_CHAIN_ID', checkChain, () => '1'],
  ['VRAI_ERC8004_REGISTRY', checkChain, () => `0x${'1'.repeat(40)}`],
  ['VRAI_SMTP_URL', checkMail, () => good.VRAI_SMTP_URL.replace('password', 'wrong')],
])('a wrong %s is named', async (setting, check, wrong) => {
  const finding = await check(readSettings({ ...good, [setting]: wrong() }));
  expect(finding).toEqual({ state: 'FAILED', text: expect.stringContaining(setting) });
});

test('a resolver that knows no public name fails', async () => {
  const dns = await forThisTest(startDns());
  expect(await checkDns(readSettings({ VRAI_DNS_SERVERS: dns.server }))).toMatchObject({ state: 'FAILED' });
});

test('a server with another public URL or secret, or a stopped one, is noticed', async () => {
  const vrai = await startVrai();
  const settings = (changes) => readSettings({ ...vrai.environment, ...changes });
  const otherName = vrai.url.replace('localhost', '127.0.0.1');
  expect((await checkPublicUrl(settings({ VRAI_PUBLIC_URL: otherName }))).text).toContain('another address');
  await expect(checkDatabase(settings({ VRAI_SECRET: 'x'.repeat(32) }))).rejects.toThrow('Set VRAI_SECRET');
  await vrai.stop();
  await expect(checkPublicUrl(settings())).rejects.toThrow('Start the server');
});

test('a SQLite file that cannot be read fails', async () => {
  const { VRAI_DATA_DIR } = (await emptyStorage()).env;
  mkdirSync(VRAI_DATA_DIR);
  writeFileSync(join(VRAI_DATA_DIR, 'vrai.db'), 'damaged'.repeat(1000));
  expect((await checkDatabase(readSettings({ VRAI_DATA_DIR }))).text).toContain('Restore a backup');
});

test.runIf(POSTGRES_URL).each([
  ['default_transaction_read_only = on', 'FAILED', 'primary'],
  ['synchronous_commit = off', 'warning', 'synchronous_commit'],
])('a PostgreSQL with %s is reported', async (parameter, state, remedy) => {
  const { env } = await emptyStorage();
  await onPostgres(`ALTER DATABASE ${new URL(env.VRAI_DATABASE_URL).pathname.slice(1)} SET ${parameter}`);
  expect(await checkDatabase(readSettings(env))).toEqual({ state, text: expect.stringContaining(remedy) });
});
