import { SCORE_METHOD } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { inSteps } from '../../core/steps.ts';
import type { Db, Tx } from '../../storage/db.ts';
import { readFact, writeFact } from '../../storage/facts.ts';
import { rowsAfter } from '../../storage/selections.ts';
import { announce } from './change-feed.ts';
import { refresh } from './refresh.ts';
import { scoringDay } from './score-inputs.ts';

/** Raise the number when `derive` gives something else for the same sources. Every database is then rebuilt. */
export const DERIVED_VERSION = `${SCORE_METHOD}/1`;
export const AGENTS_A_STEP = 300;

/**
 * Derives every agent's data again: each day, which is the daily scoring, and whenever the version has changed or a
 * rebuild was asked for. Each step commits with its place, so any instance can take the next, also after a crash.
 */
export function rebuildIfDue({ store, clock, stopping }: Context): Promise<number> {
  return inSteps(stopping, async () => (await nextStep(store.read, clock.now())) && store.write(rebuildNextAgents));
}

export function startRebuild(tx: Tx): void {
  startWalk(tx);
  announce(tx, { everything: true });
}

/** Takes the first step at once, which is the whole of a small registry. */
export async function rescoreEveryone(tx: Tx): Promise<void> {
  startWalk(tx);
  await rebuildNextAgents(tx);
}

function startWalk(tx: Tx): void {
  writeFact(tx, 'scoring', { day: scoringDay(tx.now), after: '', version: DERIVED_VERSION });
}

async function nextStep(db: Db, now: number): Promise<{ day: number; after: string } | null> {
  const day = scoringDay(now);
  const progress = await readFact(db, 'scoring');
  // Another instance's clock may be a moment ahead. Anything later comes from a wrong clock, and must not be waited for.
  if (progress?.version !== DERIVED_VERSION || progress.day < day || progress.day > day + 1) return { day, after: '' };
  return progress.after === null ? null : { day: progress.day, after: progress.after };
}

async function rebuildNextAgents(tx: Tx): Promise<number> {
  const step = await nextStep(tx, tx.now);
  if (!step) return 0;
  const [page] = await tx.bulk.selectAll(rowsAfter('Agent', 'id', step.after, AGENTS_A_STEP, ['id']));
  const ids = page.map(({ id }) => id);
  const { updated, searchable } = await refresh(tx, ids);
  if (searchable.length > 0) announce(tx, { agents: searchable });
  writeFact(tx, 'scoring', { day: step.day, after: ids[AGENTS_A_STEP - 1] ?? null, version: DERIVED_VERSION });
  return updated;
}
