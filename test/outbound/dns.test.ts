import { beforeEach, expect, test } from 'vitest';
import { createDnsClient, type DnsClient } from '../../server/src/outbound/dns.ts';
import { type DnsStandIn, startDns } from '../stand-ins/dns.ts';
import { forThisTest, SHORT_TIMEOUT_MS } from './support.ts';

const NAME = '_vrai-challenge.example.com';
const answered = (...records: string[]) => ({ outcome: 'answered', records });

let dns: DnsStandIn;
let client: DnsClient;
beforeEach(async () => {
  dns = await startDns();
  client = createDnsClient({ servers: [dns.server] });
  return dns.close;
});

test("a record's strings are joined, and records are kept apart", async () => {
  dns.setTxt(NAME, 'first', ['sec', 'ond']);
  expect(await client.txtRecords(NAME)).toEqual(answered('first', 'second'));
});

test('a name with no TXT record is answered with none', async () => {
  dns.setTxt(NAME);
  expect(await client.txtRecords(NAME)).toEqual(answered());
});

test('a record is seen as soon as it is added, and missed as soon as it is removed', async () => {
  expect(await client.txtRecords(NAME)).toEqual(answered());
  dns.setTxt(NAME, 'token');
  expect(await client.txtRecords(NAME)).toEqual(answered('token'));
  dns.removeTxt(NAME);
  expect(await client.txtRecords(NAME)).toEqual(answered());
});

test.each(['servfail', 'refused'] as const)('%s is silence, not absence', async (outage) => {
  dns.fail(outage);
  expect(await client.txtRecords(NAME)).toEqual({ outcome: 'silent' });
});

test('a server that never answers is silent', async () => {
  dns.fail('hang');
  const impatient = createDnsClient({ servers: [dns.server], timeoutMs: SHORT_TIMEOUT_MS });
  expect(await impatient.txtRecords(NAME)).toEqual({ outcome: 'silent' });
});

test('the second server answers when the first does not', async () => {
  const dead = await forThisTest(startDns());
  dead.fail('hang');
  dns.setTxt(NAME, 'token');
  const both = createDnsClient({ servers: [dead.server, dns.server] });
  expect(await both.txtRecords(NAME)).toEqual(answered('token'));
});
