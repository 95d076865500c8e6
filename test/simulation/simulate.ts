// Runs honest agents, poor ones and attackers on a real server for 120 days. It fails if an attack passes its bound.
// npm run simulate [-- SEED]

import { attacksOn } from './attacks.ts';
import { openWorld } from './world.ts';

const DAYS = 120;
const FIGURES = ['trackRecord', 'ledger', 'average'];

const seed = Number(process.argv[2] ?? 1);
const world = await openWorld(seed);
try {
  const trials = [];
  for (const attack of await attacksOn(world))
    trials.push({ ...attack, twins: [await world.newAgent(), await world.newAgent()], gains: [] });

  for (let day = 0; day < DAYS; day++) {
    for (const { act, twins, goodShare } of trials) {
      await act(twins[0], day);
      if (goodShare !== null) await world.honestDay(twins, goodShare);
    }
    await world.nextDay();
    await Promise.all(
      trials.map(async (trial) => {
        const [attacked, left] = await Promise.all(trial.twins.map(world.pointsOf));
        trial.gains.push(FIGURES.map((name) => (trial.isSmear ? -1 : 1) * (attacked[name] - left[name])));
        trial.honest = left.trackRecord;
      }),
    );
  }

  console.log(`Seed ${seed}. The most points that each attack gained, or cost its victim, on any of ${DAYS} days:\n`);
  console.log(
    '| Attack | Track record | Ledger | With a plain average | Track record without it, at the end |\n|---|--:|--:|--:|--:|',
  );
  for (const { name, gains, most, honest } of trials) {
    const largest = FIGURES.map((_, place) => Math.max(0, ...gains.map((each) => each[place])));
    console.log(`| ${name} | ${largest.join(' | ')} | ${honest} |`);
    if (largest[0] <= most[0] && largest[1] <= most[1]) continue;
    console.error(`That is past its bound of ${most.join(' and ')}.`);
    process.exitCode = 1;
  }
  console.log('\nEvery score was recomputed from its published inputs each day, and matched.');
} finally {
  await world.vrai.close();
}
