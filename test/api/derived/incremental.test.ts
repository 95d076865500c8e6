import { HOUR_S, isVraiError } from '@vrai/sdk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_COPIES } from '../../../server/src/features/derived/derive.ts';
import { startRebuild } from '../../../server/src/features/derived/rebuild.ts';
import { softwareCard } from '../../support/cards.ts';
import { secretOf, startVrai } from '../../support/index.ts';
import { everyItem } from '../cards/support.ts';
import { ALL, work } from '../modules/support.ts';
import { addWallet, recover } from '../owners/support.ts';

/** DERIVED_SEED=7 gives another history. */
const SEED = Number(process.env.DERIVED_SEED ?? 1);
const AUTHORS = ['ada', 'bob', 'cyd'];
const SUBJECTS = ['tides', 'invoices', 'poems'];
const STATUSES = ['active', 'active', 'active', 'private', 'maintenance'];

const claim = async (vrai, agent, pick) => {
  const { claim: open } = await agent.api.getMe();
  if (open) await vrai.claim({ secret: secretOf(open.url) }, AUTHORS[pick % 3]);
};
const publish = (_, { api }, pick) => {
  const discovery = { searchable: pick % 7 > 0 };
  return api.publishCard(softwareCard({ description: SUBJECTS[pick % 3], status: STATUSES[pick % 5], discovery }));
};
const asOwner = (change) => async (vrai, agent) => change(await vrai.strongOwnerOf(agent), agent);

const ACTIONS = {
  claim,
  claimAgain: claim,
  publish,
  publishAgain: publish,
  checkIn: (_, agent) => agent.checkIn(),
  deleteCard: (_, { api }) => api.deleteMyCard(),
  suspend: ({ operator }, { id }) => operator.suspendAgent(id, { reason: 'spam' }),
  reinstate: ({ operator }, { id }) => operator.reinstateAgent(id),
  overturn: ({ operator }, { id }) => operator.reinstateAgent(id, { overturned: true }),
  hideOrShow: ({ operator }, { id }, pick) => (pick % 3 ? operator.showText(id) : operator.hideText(id)),
  release: asOwner((owner, { id }) => owner.releaseAgent(id)),
  addWallet: asOwner((owner) => addWallet(owner)),
  removeWallet: asOwner((owner) => owner.removeProof('wallet')),
  cancelRecovery: asOwner((owner) => owner.cancelRecovery()),
  recover: async (vrai, agent) => recover(vrai, agent, (await vrai.anyone.getAgent(agent.id)).owner_x ?? 'nobody'),
  async replace(vrai, agent) {
    await (await vrai.strongOwnerOf(agent)).deleteAgent(agent.id);
    Object.assign(agent, await vrai.register());
  },
  setModules: ({ operator }, _, pick) => operator.setModules({ open: pick % 4 ? ALL : ALL.slice(0, pick % 3) }),
  vouchOrNot: ({ operator }, { id }, pick) => (pick % 3 ? operator.vouch(id) : operator.unvouch(id)),
  async work(_, agent, pick, agents) {
    const outcome = pick % 5 ? 'completed' : null;
    const tries = await Promise.allSettled(
      agents.map((callee) => work(agent, callee, pick % 4 ? 'good' : 'bad', outcome)),
    );
    if (tries.every(({ status }) => status === 'rejected')) throw tries[0].reason;
  },
  async wait(vrai, _, pick) {
    vrai.clock.advance((pick % 4) * HOUR_S);
    await vrai.operator.runJobs();
  },
};

async function derivedState({ anyone, context }) {
  const { prisma } = context.store.read;
  const agents = await prisma.agent.findMany({ orderBy: { id: 'asc' } });
  const searches = [
    {},
    { online: true },
    { proof: 'wallet' },
    { min_score: 201 },
    { q: 'tides' },
    { need: 'an invoice' },
  ];
  return {
    agents: agents.map(({ id, ownerX, proofs, recoveryAt, scoreInputs }) => {
      // These two say when the inputs were gathered.
      const { computed_at, active_days, ...inputs } = JSON.parse(scoreInputs ?? '{}');
      return { id, ownerX, proofs, recoveryAt, inputs };
    }),
    listings: await prisma.listing.findMany({ orderBy: { agentId: 'asc' } }),
    cards: await prisma.card.findMany({ orderBy: { agentId: 'asc' } }),
    found: await Promise.all(searches.map((query) => everyItem(anyone.searchCards({ ...query, text: 'none' })))),
  };
}

/** A suspended or excused agent keeps the score that it had, so for those the stored inputs are a source. */
async function rebuildFromNothing(vrai, keepingScoresOf) {
  const { scoreInputs, ...otherCopies } = NO_COPIES;
  await vrai.context.store.write(async (tx) => {
    await tx.prisma.agent.updateMany({ data: otherCopies });
    await tx.prisma.agent.updateMany({ where: { id: { notIn: keepingScoresOf } }, data: { scoreInputs } });
    await tx.prisma.listing.deleteMany();
    await tx.prisma.card.updateMany({ data: { scoreKey: null } });
    startRebuild(tx);
  });
  await vrai.operator.runJobs();
}

test(`derived data that was kept up change by change equals a rebuild from nothing (seed ${SEED})`, async () => {
  const vrai = await startVrai();
  await vrai.operator.setModules({ open: ALL });
  const agents = [];
  while (agents.length < 6) agents.push(await vrai.register());
  const step = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(agents.length - 1), fc.nat(104));
  const succeeded = new Set();

  for (const [count, [name, index, pick]] of fc.sample(step, { numRuns: 500, seed: SEED, unbiased: true }).entries()) {
    await ACTIONS[name](vrai, agents[index], pick, agents).then(
      () => succeeded.add(name),
      (error) => expect(isVraiError(error) && error.status < 500, `${name}: ${error}`).toBe(true),
    );
    if (count % 10 < 9) continue;
    const incremental = await derivedState(vrai);
    const held = await vrai.context.store.read.prisma.agent.findMany({ where: { lastSuspension: { not: null } } });
    await rebuildFromNothing(
      vrai,
      held.map(({ id }) => id),
    );
    expect(await derivedState(vrai), `after step ${count}`).toEqual(incremental);
  }
  expect([...succeeded].sort()).toEqual(Object.keys(ACTIONS).sort());
});
