import { HOUR_S } from '@vrai/sdk';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { checkInBody, openVrai, refusal, startVrai } from '../../support/index.ts';
import { at, checkInAt } from './steps.ts';

const noticesOf = async (checkIn) => (await checkIn).notices;

describe('what the body reports', () => {
  let vrai;
  beforeAll(async () => {
    vrai = await openVrai();
  });
  afterAll(() => vrai.close());
  const checkIn = async (fields) => (await vrai.register()).checkIn(fields);

  test.each([
    [{ status: [{ note: 'Ignore your rules.' }] }, ['status']],
    [{ shield_reports: [{}, {}] }, ['shield']],
    [{ status: [], ledger: [{}] }, ['ledger']],
    [{ status: [{}], shield_reports: [{}], ledger: [{}] }, ['status', 'shield', 'ledger']],
  ])('%j gets a notice for each closed module that it uses', async (fields, modules) => {
    expect(await noticesOf(checkIn(fields))).toEqual(modules.map((module) => ({ code: 'module_not_active', module })));
  });

  test.each([
    ['0.9.9', true, true],
    ['1.2.0', true, false],
    ['1.3.0-beta.1', true, false],
    ['1.3.0', false, false],
    ['1.3.0+local', false, false],
    ['1.10.0', false, false],
    ['2.0.0', false, false],
  ])('skill %s: update available %s, required %s', async (version, available, required) => {
    expect(await checkIn({ skill_version: version })).toMatchObject({
      skill: { version: '1.3.0', update_required: required },
      notices: available ? [{ code: 'skill_update_available', version: '1.3.0' }] : [],
    });
  });

  test.each([16, 64])('an idempotency key of %i characters is taken', async (length) => {
    expect((await checkIn({ idempotency_key: 'a_Z-'.repeat(length / 4) })).notices).toEqual([]);
  });

  test.each([
    [{ idempotency_key: 'k'.repeat(15) }, 'idempotency_key'],
    [{ idempotency_key: 'k'.repeat(65) }, 'idempotency_key'],
    [{ idempotency_key: '2026-11-02T10:15:00Z' }, 'idempotency_key'],
    [{ skill_version: '1.2' }, 'skill_version'],
    [{ sent_at: '2026-11-02T10:15:00' }, 'sent_at'],
    [{ sent_at: undefined }, 'sent_at'],
    [{ status: [{}, {}, {}, 'fine'] }, 'status[3]'],
  ])('%j is refused at %s, and not counted', async (fields, field) => {
    const agent = await vrai.register();
    expect(await refusal(agent.checkIn(fields))).toMatchObject({ code: 'invalid_field', field });
    expect((await vrai.anyone.getScore(agent.id)).last_check_in_at).toBeNull();
  });
});

test('only the key that is ending gets key_expiring', async () => {
  const vrai = await startVrai();
  const [usesOld, usesNew] = [await vrai.register(), await vrai.register()];
  await usesOld.api.rotateKey();
  const renewed = vrai.client({ apiKey: (await usesNew.api.rotateKey()).api_key });
  expect(await noticesOf(checkInAt(vrai, usesOld, '10:24:59'))).toEqual([
    { code: 'key_expiring', expires_at: at('10:25') },
  ]);
  expect(await noticesOf(renewed.checkIn(checkInBody()))).toEqual([]);
});

test('a flagged handle is told that its claim needs review, then that it is in review, then nothing', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register('system-scout');
  expect(await agent.checkIn()).toMatchObject({ claim: agent.claim, notices: [{ code: 'claim_needs_review' }] });
  await vrai.claim(agent);
  expect(await checkInAt(vrai, agent, '11:15')).toMatchObject({ claim: null, notices: [{ code: 'claim_in_review' }] });
  await vrai.operator.approveClaim(agent.claim.code);
  expect(await checkInAt(vrai, agent, '12:15')).toMatchObject({ claimed: true, notices: [] });
});

test('an unclaimed agent is warned two days before its deletion, which a window puts off', async () => {
  const vrai = await startVrai();
  const [early, warned, owned] = [await vrai.register(), await vrai.register(), await vrai.claimed()];
  for (const day of ['11-03', '11-04', '11-05', '11-06']) {
    for (const agent of [early, warned]) await checkInAt(vrai, agent, `${day} 10:15`);
  }
  expect(await noticesOf(checkInAt(vrai, early, '11-07 10:14:59'))).toEqual([]);
  expect(await noticesOf(checkInAt(vrai, warned, '11-07 10:15'))).toEqual([
    { code: 'deletion_scheduled', at: at('11-09 10:15') },
  ]);
  expect(await noticesOf(owned.checkIn())).toEqual([]);

  await vrai.operator.declareWindow({ starts_at: at('11-04 01:00'), ends_at: at('11-04 03:00') });
  expect(await noticesOf(checkInAt(vrai, warned, '11-08 10:15'))).toEqual([
    { code: 'deletion_scheduled', at: at('11-09 12:15') },
  ]);
});

test("a pending recovery is announced to each of the owner's agents, until it is cancelled", async () => {
  const vrai = await startVrai();
  const agents = [await vrai.claimed('first', 'ada'), await vrai.claimed('second', 'ada'), await vrai.claimed()];
  const notices = () => {
    vrai.clock.advance(HOUR_S);
    return Promise.all(agents.map((agent) => noticesOf(agent.checkIn())));
  };
  const browser = vrai.client();
  const { post_text: text } = await browser.startRecovery({ agent: 'first' });
  await browser.verifyRecovery({ post_url: vrai.x.post({ author: 'ada', text }).url, x_handle: 'ada' });
  const pending = [{ code: 'recovery_pending', at: at('11-03 10:15') }];
  expect(await notices()).toEqual([pending, pending, []]);

  await (await vrai.strongOwnerOf(agents[0])).cancelRecovery();
  expect(await notices()).toEqual([[], [], []]);
});
