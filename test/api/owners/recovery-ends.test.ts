import { DAY_S, MINUTE_S, toTimestamp } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { codeOf, startVrai } from '../../support/index.ts';
import { recover } from './support.ts';

const recovering = async (vrai, agent) => (await recover(vrai, agent)).browser;

test('a completed recovery ends a rival one', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  const [owner, rival] = [await recovering(vrai, agent), await recovering(vrai, agent)];
  vrai.clock.advance(DAY_S);
  await owner.completeRecovery();
  expect(await codeOf(rival.completeRecovery())).toBe('link_expired');
  expect((await owner.getOwner()).recovery).toBeNull();
});

test('a recovery outlasts a long window, whether that was declared before or after it began', async () => {
  const vrai = await startVrai();
  const agents = [await vrai.claimed(), await vrai.claimed()];
  const now = vrai.clock.now();
  const before = await recovering(vrai, agents[0]);
  await vrai.operator.declareWindow({ starts_at: toTimestamp(now), ends_at: toTimestamp(now + 20 * DAY_S) });
  const after = await recovering(vrai, agents[1]);
  vrai.clock.advance(21 * DAY_S);
  for (const browser of [before, after]) expect((await browser.completeRecovery()).scope).toBe('all_agents');
});

test('a recovery that is approved and then rejected leaves its author no better placed', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  vrai.x.deletePost(agent.postId);
  async function approved() {
    const { browser, recovery } = await recover(vrai, agent);
    expect(recovery.state).toBe('in_review');
    const [{ recovery_id: id }] = (await vrai.operator.listRecoveries()).recoveries;
    await vrai.operator.approveRecovery(id);
    return { browser, id };
  }
  await vrai.operator.rejectRecovery((await approved()).id);
  await (await approved()).browser.completeRecovery();
  expect((await recover(vrai, agent)).recovery.state).toBe('pending');
});

test('a browser that missed the answer can complete its recovery again for ten minutes', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  let losesAnswers = false;
  const browser = vrai.client({
    async fetch(request) {
      const answer = await fetch(request);
      if (losesAnswers) throw new TypeError('fetch failed');
      return answer;
    },
  });
  const { post_text: text } = await browser.startRecovery({ agent: agent.id });
  await browser.verifyRecovery({ post_url: vrai.x.post({ author: agent.author, text }).url, x_handle: agent.author });
  vrai.clock.advance(DAY_S);
  losesAnswers = true;
  await expect(browser.completeRecovery()).rejects.toThrow();
  expect((await vrai.operator.listRecoveries()).recoveries).toEqual([]);
  expect(JSON.stringify(await agent.checkIn())).not.toContain('recovery_pending');

  vrai.clock.advance(10 * MINUTE_S - 1);
  await expect(browser.completeRecovery()).rejects.toThrow();
  const { events } = await vrai.operator.listAllEvents({ limit: 100 });
  const countOf = (type) => events.filter(({ event }) => event.type === type).length;
  expect([countOf('recovery.completed'), countOf('owner.signed_in')]).toEqual([1, 2]);
  losesAnswers = false;
  const now = vrai.clock.now();
  await vrai.operator.declareWindow({ starts_at: toTimestamp(now), ends_at: toTimestamp(now + DAY_S) });
  vrai.clock.advance(1);
  expect(await codeOf(browser.completeRecovery())).toBe('link_expired');
});

test('no recovery starts for an owner whom no account on X stands for', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  await vrai.operator.approveClaim(agent.claim.code, { owner_name: 'platform' });
  expect(await codeOf(vrai.client().startRecovery({ agent: agent.id }))).toBe('method_unavailable');
});
