import { proxiesIn, proxyFor } from '@vrai/sdk/internal';
import { expect, test } from 'vitest';
import { createGuardedAgent, ForbiddenAddressError } from '../../sdk/src/network/guarded-agent.ts';
import { readSettings } from '../../server/src/core/settings.ts';
import { createWebhookSender } from '../../server/src/outbound/webhooks.ts';
import { emptyStorage, serve } from '../server/support.ts';
import { startProxy } from '../stand-ins/proxy.ts';
import { startWebhookReceiver } from '../stand-ins/webhook-receiver.ts';
import { startX } from '../stand-ins/x.ts';
import { certificateFor } from '../support/certificate.ts';
import { startVrai } from '../support/index.ts';
import { ROOT, run, vraiServer } from '../support/process.ts';
import { forThisTest } from './support.ts';

const resolvingTo = (address) => async () => [{ address, family: 4 }];

test.each([
  ['', 'https://vrai.test', true],
  ['', 'http://vrai.test', false],
  ['', 'https://localhost:8787', false],
  ['', 'https://127.0.0.5', false],
  ['', 'https://[::1]', false],
  ['*', 'https://vrai.test', false],
  ['other.test, VRAI.test', 'https://vrai.test', false],
  ['vrai.test', 'https://www.vrai.test', false],
  ['.vrai.test', 'https://vrai.test', false],
  ['*.vrai.test', 'https://www.vrai.test', false],
  ['vrai.test', 'https://notvrai.test', true],
  ['vrai.test:443', 'https://vrai.test', false],
  ['vrai.test:8443', 'https://vrai.test', true],
  ['192.0.2.0/24', 'https://192.0.2.7', false],
  ['192.0.2.0/24', 'https://[2001:db8::1]', true],
  ['2.7', 'https://192.0.2.7', true],
  ['[2001:db8::1]:443', 'https://[2001:db8::1]', false],
])('with HTTPS_PROXY and a NO_PROXY of %j, %s uses the proxy: %s', (NO_PROXY, url, isProxied) => {
  const proxies = proxiesIn({ https_proxy: 'proxy.test:3128', HTTPS_PROXY: 'http://second.test', NO_PROXY });
  expect(proxyFor(new URL(url), proxies)?.href).toBe(isProxied ? 'http://proxy.test:3128/' : undefined);
});

test('a proxy that the server cannot use stops its start, without showing the password', () => {
  expect(() => readSettings({ https_proxy: 'ftp://me:hunter2@proxy.test' })).toThrow(
    /^HTTPS_PROXY must be an http or https URL.$/,
  );
});

test('the commands reach a server through the proxy, and this machine without it', async () => {
  const [vrai, certificate, { folder }] = [await startVrai(), certificateFor('vrai.test'), await emptyStorage()];
  const proxy = await forThisTest(startProxy({ 'vrai.test:443': vrai.url, 'vrai.test:80': vrai.url }, certificate));
  const env = { HOME: folder, HTTPS_PROXY: proxy.url, HTTP_PROXY: proxy.url, NODE_EXTRA_CA_CERTS: certificate.cert };
  const search = (VRAI_URL, more = {}) =>
    run(process.execPath, [`${ROOT}/sdk/bin/vrai.js`, 'search', 'tides'], { env: { ...env, VRAI_URL, ...more } });

  for (const url of ['https://vrai.test', 'http://vrai.test', vrai.url]) expect((await search(url)).code).toBe(0);
  const operator = await vraiServer(['run-jobs', '--url', 'https://vrai.test'], { ...vrai.environment, ...env });
  expect(operator).toMatchObject({ code: 0, stderr: '' });
  expect(proxy.requests.map((line) => line.replace(/\/api.*/, ''))).toEqual([
    'CONNECT vrai.test:443',
    'GET http://vrai.test',
    'CONNECT vrai.test:443',
  ]);
  const refused = await search('https://vrai.test', { HTTPS_PROXY: proxy.url.replace('staff', 'stranger') });
  expect(refused.stderr).toContain('check HTTPS_PROXY');
});

test('the server reads posts and sends alerts through the proxy', async () => {
  const [x, receiver] = [await forThisTest(startX()), await forThisTest(startWebhookReceiver())];
  const certificate = certificateFor('*.outside.test');
  const hosts = { 'x.outside.test:443': x.oembedUrl, 'hooks.outside.test:443': receiver.url };
  const proxy = await forThisTest(startProxy(hosts, certificate));
  const env = {
    ...(await emptyStorage()).env,
    HTTPS_PROXY: proxy.url,
    NODE_EXTRA_CA_CERTS: certificate.cert,
    VRAI_X_OEMBED_URL: 'https://x.outside.test/oembed',
    VRAI_ALLOWED_INTERNAL_HOSTS: 'hooks.outside.test',
  };
  const server = await serve(env, x);
  const agent = await server.claimed('tide-reader');
  const owner = await server.strongOwnerOf(agent);
  await owner.setWebhook({ url: 'https://hooks.outside.test/hook' });
  await owner.revokeKeys(agent.id);
  expect((await receiver.received())[0].headers.host).toBe('hooks.outside.test');
  expect(new Set(proxy.requests)).toEqual(new Set(Object.keys(hosts).map((host) => `CONNECT ${host}`)));
});

test('an alert to an internal address is refused before the proxy hears of it', async () => {
  const receiver = await forThisTest(startWebhookReceiver());
  const proxy = await forThisTest(startProxy({ 'hooks.test:80': receiver.url, '127.0.0.1:80': receiver.url }));
  const options = { allowInternal: false, lookup: resolvingTo('127.0.0.1'), proxies: { HTTP_PROXY: proxy.url } };
  const sender = await forThisTest(createWebhookSender(options));
  for (const url of ['http://hooks.test/hook', receiver.url])
    expect(await sender.send({ url, body: '{}' })).toEqual({ result: 'refused' });
  const unresolved = await forThisTest(createWebhookSender({ ...options, lookup: async () => [] }));
  expect(await unresolved.send({ url: 'http://hooks.test/hook', body: '{}' })).toEqual({ result: 'failed' });
  expect([proxy.requests, receiver.deliveries]).toEqual([[], []]);
});

test('the proxy is given the address that was checked, and never the name', async () => {
  const receiver = await forThisTest(startWebhookReceiver());
  const hosts = { '127.0.0.1:80': receiver.url, '127.0.0.1:443': receiver.url };
  const proxy = await forThisTest(startProxy(hosts, certificateFor('hooks.test')));
  const post = (origin, { address = '127.0.0.1', through = proxy.url, isForbidden = false } = {}) => {
    const guard = {
      lookup: resolvingTo(address),
      isForbidden: () => isForbidden,
      signal: new AbortController().signal,
    };
    const agent = createGuardedAgent({ ...guard, proxy: new URL(through) });
    return agent.request({ origin, path: '/hook', method: 'POST' }).finally(() => agent.destroy());
  };
  expect((await post('http://hooks.test')).statusCode).toBe(204);
  await expect(post('http://127.0.0.1', { isForbidden: true })).rejects.toThrow(ForbiddenAddressError);
  await expect(post('https://hooks.test')).rejects.toThrow(/self.signed certificate/);
  expect(proxy.requests).toEqual(['CONNECT 127.0.0.1:80', 'CONNECT 127.0.0.1:443']);
  await expect(post('http://hooks.test', { through: proxy.url.replace('staff', 'stranger') })).rejects.toThrow('407');
  expect(receiver.deliveries.map(({ headers }) => [headers.host, headers['proxy-authorization']])).toEqual([
    ['hooks.test', undefined],
  ]);
});
