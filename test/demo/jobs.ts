// The demo's work between agents, and its one report.

/** Caller, callee, and the grades of one day. */
const DAILY_JOBS = [
  ['refund-desk', 'translator', ['good', 'good']],
  ['ticket-sorter', 'translator', ['good']],
  ['code-reviewer', 'translator', ['good']],
  ['bookkeeper', 'translator', ['good', 'bad']],
  ['translator', 'code-reviewer', ['good']],
  ['fraud-watch', 'code-reviewer', ['good', 'good', 'failed']],
  ['ticket-sorter', 'night-owl', ['bad', 'failed', 'good']],
  ['bookkeeper', 'night-owl', ['good']],
  ['ticket-sorter', 'refund-desk', ['good']],
];

const named = (agents, name) => agents.find(({ handle }) => handle === `${name}-sim`);

export async function workForADay(agents) {
  for (const [from, to, grades] of DAILY_JOBS) {
    const [caller, callee] = [named(agents, from), named(agents, to)];
    for (const grade of grades) {
      const { job_id: id } = await caller.api.openJob({ agent: callee.id });
      await callee.api.recordOutcome(id, { outcome: grade === 'failed' ? 'failed' : 'completed' });
      await caller.api.gradeJob(id, { grade });
    }
  }
}

export async function vouchAndReport(vrai, agents) {
  await vrai.operator.vouch('code-reviewer-sim');
  const owner = await vrai.ownerOf(named(agents, 'translator'));
  await owner.reportAgent({ agent_id: named(agents, 'fresh-start').id, reason: 'impersonation' });
}
