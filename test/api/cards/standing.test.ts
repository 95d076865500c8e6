import { DAY_S, HOUR_S } from '@vrai/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { startDns } from '../../stand-ins/dns.ts';
import { softwareCard } from '../../support/cards.ts';
import { startVrai } from '../../support/index.ts';
import { handlesFound, proveDomain, published } from './support.ts';

async function startWithDns() {
  const dns = await startDns();
  onTestFinished(() => dns.close());
  return { dns, vrai: await startVrai({ env: { VRAI_DNS_SERVERS: dns.server } }) };
}

test.each([
  ['before', false, HOUR_S],
  ['after', false, HOUR_S],
  ['after', true, 2 * HOUR_S],
])('a card published %s a check-in is online until the deadline (busy: %s)', async (when, busy, intervalS) => {
  const vrai = await startVrai();
  await vrai.operator.setBusy({ busy });
  const agent = await vrai.claimed();
  const liveness = async () => [
    (await agent.api.getMyCard()).online,
    await handlesFound(vrai, { online: true }),
    await handlesFound(vrai, { online: false }),
  ];
  const [ONLINE, OFFLINE] = [
    [true, [agent.handle], []],
    [false, [], [agent.handle]],
  ];
  if (when === 'before') {
    await agent.api.publishCard(softwareCard());
    expect(await liveness()).toEqual(OFFLINE);
  }
  await agent.checkIn();
  if (when === 'after') await agent.api.publishCard(softwareCard());

  vrai.clock.advance(intervalS + 600);
  await agent.api.publishCard(softwareCard({ version: '1.0.1' }));
  expect(await liveness()).toEqual(ONLINE);
  vrai.clock.advance(1);
  expect(await liveness()).toEqual(OFFLINE);
  await agent.checkIn();
  expect(await liveness()).toEqual(ONLINE);
});

test('rank follows proofs and the daily score, and never self-awarded trust', async () => {
  const { vrai, dns } = await startWithDns();
  const plain = await published(vrai, softwareCard());
  const boastful = await published(
    vrai,
    softwareCard({ trust: { score: 100, badges: ['domain'], auditStatus: 'passed' } }),
  );
  const proven = await published(vrai, softwareCard());
  const steady = await published(vrai, softwareCard());
  const expectFound = async (query, ...agents) =>
    expect(await handlesFound(vrai, query)).toEqual(agents.map(({ handle }) => handle));
  expect(boastful.record.score).toEqual(plain.record.score);
  await expectFound({}, plain, boastful, proven, steady);

  const owner = await proveDomain(vrai, dns, proven, 'example.com');
  await proven.api.publishCard(softwareCard({ version: '1.0.1' }));
  await expectFound({}, proven, plain, boastful, steady);
  await expectFound({ proof: 'domain' }, proven);
  await expectFound({ proof: 'github' });
  await expectFound({ min_score: 250 }, proven);
  await expectFound({ min_score: 251 });
  await owner.removeProof('domain');
  await expectFound({ proof: 'domain' });

  await steady.checkIn();
  vrai.clock.advance(HOUR_S);
  await steady.checkIn();
  vrai.clock.advance(DAY_S);
  await vrai.operator.runJobs();
  await expectFound({ min_score: 0 }, steady, plain, boastful, proven);
});

test('an endpoint is verified while its host lies under the proven domain', async () => {
  const addresses = {
    'https://example.com': true,
    'https://API.Example.com.:8443/mcp': true,
    'api.example.com:50051': true,
    'dns:///api.example.com:443': true,
    'dns://ns.example.com/example.net:443': false,
    'https://notexample.com': false,
    'https://example.com.example.net': false,
    'https://example.net/a.example.com': false,
    'https://example.net?.example.com': false,
    'https://example.net#.example.com': false,
    'mailto:help@example.com': false,
  };
  const { vrai, dns } = await startWithDns();
  const endpoints = Object.keys(addresses).map((url) => ({ ...softwareCard().endpoints[0], protocol: 'custom', url }));
  const agent = await published(vrai, softwareCard({ endpoints }));
  const verified = async () =>
    (await vrai.anyone.getCard(agent.id)).verified_endpoints.map((index) => endpoints[index].url);
  expect(await verified()).toEqual([]);

  const owner = await proveDomain(vrai, dns, agent, 'example.com');
  expect(await verified()).toEqual(Object.keys(addresses).filter((url) => addresses[url]));
  await owner.removeProof('domain');
  expect(await verified()).toEqual([]);
});
