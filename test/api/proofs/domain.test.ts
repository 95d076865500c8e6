import { DAY_S, HOUR_S } from '@vrai/sdk';
import { afterEach, expect, test } from 'vitest';
import { codeOf, refusal } from '../../support/index.ts';
import { addDomain, fromNow, identityOf, newDomain, owned, runJobsAfter, sharedVrai } from '../owners/support.ts';

const vrai = sharedVrai();
afterEach(() => vrai.dns.fail(null));

const PROVEN = { proofs: ['domain'], points: 150 };
const UNPROVEN = { proofs: [], points: 100 };

async function proven() {
  const { agent, owner } = await owned(vrai);
  return { agent, owner, ...(await addDomain(vrai, owner)) };
}

test('a domain is shown in its ASCII form as untrusted text, and earns 50 points until it is removed', async () => {
  const { agent, owner } = await owned(vrai);
  const { name } = await addDomain(vrai, owner, ' Bücher.Example.com. ');
  expect(name).toBe('_vrai-challenge.xn--bcher-kva.example.com');
  expect((await vrai.anyone.getAgent(agent.id)).proofs).toEqual([
    { type: 'domain', verified_at: fromNow(vrai), untrusted_value: 'xn--bcher-kva.example.com' },
  ]);
  expect(await identityOf(vrai, agent)).toEqual(PROVEN);
  await owner.removeProof('domain');
  expect(await identityOf(vrai, agent)).toEqual(UNPROVEN);
});

test.each([
  ['beside other records', (value) => ['v=spf1 -all', value], true],
  ['in quotes', (value) => [`"${value}"`], true],
  ['as token= with an expiry', (value) => [`token=${value} expiry=never`], true],
  ['in two strings of one record', (value) => [[value.slice(0, 9), value.slice(9)]], true],
  ['split over two records', (value) => [value.slice(0, 9), value.slice(9)], false],
  ['with a letter added', (value) => [`${value}0`], false],
  ['missing', () => [], false],
])('the value %s', async (_, recordsFor, counts) => {
  const { owner } = await owned(vrai);
  const domain = newDomain();
  const { untrusted_record_name: name, record_value: value } = await owner.startDomainProof({ domain });
  vrai.dns.setTxt(name, ...recordsFor(value));
  expect(await owner.proveDomain({ domain }).catch(({ code }) => code)).toBe(counts ? undefined : 'record_not_found');
});

test('what nobody can own is refused before DNS is asked', async () => {
  const { owner } = await owned(vrai);
  const asked = vrai.dns.requests.length;
  for (const domain of ['co.uk', 'github.io', 'localhost', '127.0.0.1', 'https://example.com/']) {
    expect(await refusal(owner.proveDomain({ domain }))).toMatchObject({ code: 'invalid_field', field: 'domain' });
  }
  expect(vrai.dns.requests).toHaveLength(asked);
});

test("one owner's record proves nothing for another, and a domain belongs to one owner", async () => {
  const [{ domain }, { agent, owner }] = [await proven(), await owned(vrai)];
  expect(await codeOf(owner.proveDomain({ domain }))).toBe('record_not_found');
  expect(await codeOf(addDomain(vrai, owner, domain))).toBe('identity_taken');

  // The first owner's record is now gone, as after a sale.
  await runJobsAfter(vrai);
  await (await vrai.strongOwnerOf(agent)).proveDomain({ domain });
  expect(await identityOf(vrai, agent)).toEqual(PROVEN);
});

test('a second domain takes the place of the first', async () => {
  const { owner } = await proven();
  const { domain } = await addDomain(vrai, owner);
  expect((await owner.getOwner()).proofs).toMatchObject([{ untrusted_value: domain }]);
});

test('the record is checked every day, and the proof goes once it is gone', async () => {
  const { agent, name } = await proven();
  await runJobsAfter(vrai);
  vrai.dns.removeTxt(name);
  await runJobsAfter(vrai, DAY_S - 1);
  expect(await identityOf(vrai, agent)).toEqual(PROVEN);
  await runJobsAfter(vrai, 1);
  expect(await identityOf(vrai, agent)).toEqual(UNPROVEN);
});

test.each(['servfail', 'refused'])(
  '%s asks for another try and drops no proof, however long it lasts',
  async (outage) => {
    const { agent, owner, domain, name } = await proven();
    vrai.dns.removeTxt(name);
    vrai.dns.fail(outage);
    expect(await refusal(owner.proveDomain({ domain }))).toMatchObject({ code: 'unavailable', retryAfterS: 30 });
    await runJobsAfter(vrai);
    await runJobsAfter(vrai, 30 * DAY_S);
    expect(await identityOf(vrai, agent)).toEqual(PROVEN);

    vrai.dns.fail(null);
    await runJobsAfter(vrai, HOUR_S);
    expect(await identityOf(vrai, agent)).toEqual(UNPROVEN);
  },
);
