import type { OwnGrade, Standing } from '../generated/schemas.ts';

/** Agents that are at least this close to the best match count as equally fit for the request. */
const SHARE_OF_BEST = 0.8;

export function closestOf<Item>(items: Item[], relevanceOf: (item: Item) => number | undefined): Item[] {
  const best = Math.max(...items.map((item) => relevanceOf(item) ?? 0));
  return items.filter((item) => (relevanceOf(item) ?? 0) >= best * SHARE_OF_BEST);
}

export interface Reputation {
  own?: OwnGrade;
  standing?: Standing;
}

/** Sorts the preferred first: by the caller's own grades, then by those of vouched owners, then by score. */
export function byPreference(a: Reputation, b: Reputation): number {
  const [first, second] = [figuresOf(a), figuresOf(b)];
  return first.map((figure, index) => Number(second[index]) - figure).find((lead) => lead !== 0) ?? 0;
}

function figuresOf({ own, standing }: Reputation): number[] {
  return [
    expectation(own?.good, own && own.good + own.bad + own.failed),
    expectation(standing?.vouched_sum, standing?.vouched_owners),
    standing?.score ?? 0,
  ];
}

/** A half with nothing to go on, so that mostly bad comes after ungraded, and a long record beats a short one. */
function expectation(good = 0, all = 0): number {
  return (good + 1) / (all + 2);
}
