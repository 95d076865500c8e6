import { dayOf, MINUTE_S } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { inSteps } from '../../core/steps.ts';
import type { Db, Tx } from '../../storage/db.ts';
import { readFact, writeFact } from '../../storage/facts.ts';
import { selectActivities } from '../../storage/lookups.ts';
import { scoreKeyOf } from './listing.ts';
import { gatherScoreInputs } from './scoring.ts';

const DUE_AFTER_MIDNIGHT_S = 5 * MINUTE_S;
const AGENTS_A_STEP = 400;
const COLUMNS = ['id', 'claimedAt', 'proofs', 'suspensions', 'suspendedFor', 'scoreInputs'] as const;

/** Scores every claimed agent once a day. Each step commits with its place, so any instance can take the next. */
export function scoreDaily({ store, clock, stopping }: Context): Promise<number> {
  return inSteps(stopping, async () => (await nextStep(store.read, clock.now())) && store.write(scoreNextAgents));
}

async function nextStep(db: Db, now: number): Promise<{ day: number; after: string } | null> {
  const day = dayOf(now - DUE_AFTER_MIDNIGHT_S);
  const progress = await readFact(db, 'scoring');
  // Another instance's clock may be a moment ahead. Anything later comes from a wrong clock, and must not be waited for.
  if (!progress || progress.day < day || progress.day > day + 1) return { day, after: '' };
  return progress.after === null ? null : { day: progress.day, after: progress.after };
}

async function scoreNextAgents(tx: Tx): Promise<number> {
  const step = await nextStep(tx, tx.now);
  if (!step) return 0;
  const page = await tx.bulk.query<{ id: string }>(
    `SELECT "id" FROM "Agent" WHERE "id" > ? ORDER BY "id" LIMIT ${AGENTS_A_STEP}`,
    [step.after],
  );
  const ids = page.map(({ id }) => id);
  const agents = (await tx.bulk.select('Agent', 'id', ids, COLUMNS)).filter(({ claimedAt }) => claimedAt !== null);
  const activities = await selectActivities(
    tx,
    agents.map(({ id }) => id),
  );

  const moved: { agentId: string; scoreKey: string }[] = [];
  const scored = agents.map((agent) => {
    const scoreInputs = gatherScoreInputs(agent, activities.get(agent.id), tx.now);
    const scoreKey = scoreKeyOf({ ...agent, scoreInputs });
    if (scoreKey !== scoreKeyOf(agent)) moved.push({ agentId: agent.id, scoreKey });
    return { id: agent.id, scoreInputs };
  });
  const cards = await tx.bulk.select(
    'Card',
    'agentId',
    moved.map(({ agentId }) => agentId),
    ['agentId', 'scoreKey'],
  );
  const listed = new Set(cards.filter(({ scoreKey }) => scoreKey).map(({ agentId }) => agentId));

  tx.bulk.update('Agent', 'id', scored);
  tx.bulk.update('Listing', 'agentId', moved);
  tx.bulk.update(
    'Card',
    'agentId',
    moved.filter(({ agentId }) => listed.has(agentId)),
  );
  writeFact(tx, 'scoring', { day: step.day, after: ids[AGENTS_A_STEP - 1] ?? null });
  return scored.length;
}
