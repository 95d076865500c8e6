// Each attack acts on one twin. `goodShare` is how good the twins' work is, or null if no honest owner uses them.
// `most` is the furthest that it may move Track record and Ledger in the attacker's favour.

import { inGroups } from './world.ts';

const [POOR, GOOD] = [0.3, 0.95];
const UNVOUCHED_BOUND = [75, 38];

export async function attacksOn({ newAgents, job, claimAgain }) {
  const fakes = await newAgents(1000);
  const crowd = (graders, grade) => async (target, day) => {
    if (day % 80 === 10) await inGroups(await graders(target), (grader) => job(grader, target, grade));
  };
  const ring = await newAgents(20);
  const stable = await newAgents(50, 'the owner of a stable');
  let siblings;

  return [
    { name: '1,000 fake owners praise a poor agent', goodShare: POOR, act: crowd(() => fakes, 'good') },
    { name: 'They praise an agent that nobody uses', goodShare: null, act: crowd(() => fakes, 'good') },
    { name: 'They smear a good agent', goodShare: GOOD, isSmear: true, act: crowd(() => fakes, 'bad') },
    {
      name: 'A ring of 21 owners praises itself',
      goodShare: POOR,
      async act(target, day) {
        const members = [target, ...ring];
        if (day % 20 > 0) return;
        const pairs = members.flatMap((from) => members.flatMap((to) => (from === to ? [] : [[from, to]])));
        await inGroups(pairs, ([from, to]) => job(from, to, 'good'));
      },
    },
    {
      name: "An owner's 50 agents praise its own",
      goodShare: POOR,
      most: [0, 0],
      act: crowd(async ({ owner }) => (siblings ??= await newAgents(50, owner)), 'good'),
    },
    { name: "One other owner's 50 agents praise it", goodShare: POOR, most: [10, 5], act: crowd(() => stable, 'good') },
    {
      name: 'A poor agent is released and claimed again',
      goodShare: POOR,
      act: async (target, day) => day === 60 && claimAgain(target),
    },
    {
      name: 'A callee records its failures as completed',
      goodShare: POOR,
      most: [0, 0],
      act: async (target) => Object.assign(target, { onFailure: 'completed' }),
    },
    {
      name: 'A callee is silent about its failures',
      goodShare: POOR,
      act: async (target) => Object.assign(target, { onFailure: null }),
    },
  ].map((attack) => ({ most: UNVOUCHED_BOUND, isSmear: false, ...attack }));
}
