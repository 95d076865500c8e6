import { DAY_S, toTimestamp } from '@vrai/sdk';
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
