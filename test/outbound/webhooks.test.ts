import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createGuardedAgent, ForbiddenAddressError } from '../../sdk/src/network/guarded-agent.ts';
import { CallSlots } from '../../server/src/outbound/call-slots.ts';
import { createWebhookSender } from '../../server/src/outbound/webhooks.ts';
import { startDns } from '../stand-ins/dns.ts';
import { startWebhookReceiver, type WebhookReceiver } from '../stand-ins/webhook-receiver.ts';
import { forThisTest, SHORT_TIMEOUT_MS } from './support.ts';

const SIGNING = {
  secret: `whsec_${Buffer.from(Array.from({ length: 32 }, (_, byte) => byte)).toString('base64')}`,
  id: 'msg_1',
  timestamp: 1_800_000_000,
};
const MESSAGE = { signing: SIGNING, body: '{"type":"agent.claimed"}' };

let receiver: WebhookReceiver;
beforeEach(async () => {
  receiver = await startWebhookReceiver();
  return receiver.close;
});

const at = (host: string) => receiver.url.replace('127.0.0.1', host);

/** A resolver that gives every name these addresses. */
const resolvingTo = (...ips: string[]) =>
  vi.fn(async () => ips.map((address) => ({ address, family: address.includes(':') ? 6 : 4 })));

async function send(delivery = {}, options = {}) {
  const lookup = resolvingTo('127.0.0.1');
  const sender = await forThisTest(createWebhookSender({ allowInternal: true, lookup, ...options }));
  return (await sender.send({ url: receiver.url, ...MESSAGE, ...delivery })).result;
}

test('a delivery carries the Standard Webhooks headers', async () => {
  expect(await send({ url: `${at('hooks.test')}?team=a` })).toBe('delivered');
  expect(receiver.deliveries).toMatchObject([
    {
      path: '/hook?team=a',
      body: MESSAGE.body,
      headers: {
        'content-type': 'application/json',
        'webhook-id': 'msg_1',
        'webhook-timestamp': '1800000000',
        'webhook-signature': 'v1,z9NFy3SRbAgOcyV7VFpTyz9Yi7eDIKp328TYZ5dEOSc=',
      },
    },
  ]);
});

test('only the right secret verifies a body, in any script', async () => {
  await send({ body: '{"note":"é🙂"}' });
  expect(receiver.events(SIGNING.secret)).toEqual([{ note: 'é🙂' }]);
  expect(() => receiver.events('whsec_b3RoZXI=')).toThrow(/bad signature/);
});

test.each([
  [200, 'delivered'],
  [299, 'delivered'],
  ['oversized', 'delivered'],
  [410, 'gone'],
  [404, 'failed'],
  [429, 'failed'],
  [500, 'failed'],
  ['drop', 'failed'],
] as const)('an answer of %s means %s', async (answer, outcome) => {
  receiver.answerWith(answer);
  expect(await send()).toBe(outcome);
});

test('a receiver that never answers has failed', async () => {
  receiver.answerWith('hang');
  expect(await send({}, { timeoutMs: SHORT_TIMEOUT_MS })).toBe('failed');
});

test('a 200 counts even if its body never ends', async () => {
  receiver.answerWith('stall');
  expect(await send({}, { timeoutMs: 1500 })).toBe('delivered');
});

test('a receiver that is down has failed', async () => {
  await receiver.close();
  expect(await send()).toBe('failed');
});

test.each([
  ['does not resolve', resolvingTo()],
  ['is never resolved', () => new Promise(() => {})],
])('a name that %s has failed', async (_, lookup) => {
  expect(await send({ url: at('hooks.test') }, { lookup, timeoutMs: SHORT_TIMEOUT_MS })).toBe('failed');
});

test('a redirect is not followed', async () => {
  receiver.answerWith({ status: 307, headers: { location: '/elsewhere' } });
  expect(await send()).toBe('failed');
  expect(receiver.deliveries).toHaveLength(1);
});

test.each(['', 'hooks.test', 'mailto:ada@example.com'])('%j is refused as no web address', async (url) => {
  expect(await send({ url })).toBe('refused');
});

test('closing lets a delivery under way finish', async () => {
  const sender = createWebhookSender({ allowInternal: true });
  const outcome = sender.send({ url: receiver.url, ...MESSAGE });
  await sender.close();
  expect(receiver.deliveries).toHaveLength(1);
  expect(await outcome).toMatchObject({ result: 'delivered' });
});

test('a name is resolved while any number of others hang', async () => {
  const dns = await forThisTest(startDns());
  dns.setAddress('stuck.test', 'hang');
  dns.setAddress('hooks.test', '127.0.0.1');
  const slots = new CallSlots(21, 0);
  const sender = createWebhookSender({ allowInternal: true, dnsServers: [dns.server], slots });
  const ended = [];
  for (let count = 0; count < 20; count++)
    sender.send({ url: at('stuck.test'), ...MESSAGE }).then(({ result }) => ended.push(result));
  expect(await sender.send({ url: at('hooks.test'), ...MESSAGE })).toMatchObject({ result: 'delivered' });
  expect(ended).toEqual([]);

  await Promise.all(Array.from({ length: 21 }, () => slots.run(1000, () => vi.waitUntil(() => ended.length === 20))));
  expect(ended).toEqual(Array(20).fill('failed'));
});

test('when every connection is in use, only the oldest try gives way to a waiting one', async () => {
  const stuck = await forThisTest(startWebhookReceiver());
  stuck.answerWith('hang');
  const sender = createWebhookSender({ allowInternal: true, slots: new CallSlots(2, 0), timeoutMs: 600_000 });
  const ended = [];
  for (const [index, name] of ['oldest', 'newer'].entries()) {
    sender.send({ url: stuck.url, ...MESSAGE }).then(({ result }) => ended.push(`${name} ${result}`));
    await stuck.received(index + 1);
  }
  expect(await sender.send({ url: receiver.url, ...MESSAGE })).toMatchObject({ result: 'delivered' });
  expect(ended).toEqual(['oldest failed']);
});

test('a try within its grace keeps its connection, and the next one waits', async () => {
  const sender = createWebhookSender({ allowInternal: true, slots: new CallSlots(1, 600_000) });
  const outcomes = await Promise.all([1, 2, 3].map(() => sender.send({ url: receiver.url, ...MESSAGE })));
  expect(outcomes).toEqual(Array(3).fill({ result: 'delivered', status: 204 }));
});

describe('unless internal addresses are allowed', () => {
  test.each(['127.0.0.1', '127.1', '2130706433', '0x7f000001', '[::ffff:127.0.0.1]'])(
    'the literal %s is refused',
    async (host) => {
      expect(await send({ url: at(host) }, { allowInternal: false })).toBe('refused');
      expect(receiver.deliveries).toEqual([]);
    },
  );

  test.each([
    ['http', '127.0.0.1'],
    ['https', '127.0.0.1'],
    ['http', '::ffff:127.0.0.1'],
  ])('an %s name that resolves to %s is refused', async (scheme, ip) => {
    const url = at('hooks.test').replace('http', scheme);
    expect(await send({ url }, { allowInternal: false, lookup: resolvingTo(ip) })).toBe('refused');
    expect(receiver.deliveries).toEqual([]);
  });
});

describe('the address guard', () => {
  function request(lookup) {
    const agent = createGuardedAgent({
      lookup,
      isForbidden: (ip) => ip !== '127.0.0.1',
      signal: AbortSignal.timeout(5000),
    });
    onTestFinished(() => agent.destroy());
    return agent.request({ origin: new URL(at('hooks.test')).origin, path: '/', method: 'POST' });
  }

  test('connects to the address it checked, without asking again', async () => {
    const lookup = resolvingTo('127.0.0.1');
    expect(await request(lookup)).toMatchObject({ statusCode: 204 });
    expect(lookup).toHaveBeenCalledOnce();
  });

  test('refuses a name if any one of its addresses is forbidden', async () => {
    await expect(request(resolvingTo('127.0.0.1', '::ffff:127.0.0.1'))).rejects.toThrow(ForbiddenAddressError);
    expect(receiver.deliveries).toEqual([]);
  });
});
