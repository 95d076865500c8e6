import { DAY, HOUR } from './model.ts';

const LONG = [900, HOUR, 2 * HOUR, 5 * HOUR, 9 * HOUR, 27 * HOUR];

async function stopFor(vrai, seconds) {
  await vrai.stop();
  vrai.clock.advance(seconds);
  await vrai.start();
  return seconds;
}

/** What can happen to a server. Each `run` gives the seconds that really passed, and may call `meanwhile`. */
export const INTERRUPTIONS = [
  { name: 'outage', seconds: LONG, run: stopFor },
  { name: 'short restart', seconds: [1, 3, 15, 16], run: stopFor },
  {
    name: 'sleep',
    seconds: [16, ...LONG],
    async run(vrai, seconds) {
      await vrai.jump(seconds);
      await vrai.anyone.getHealth();
      return seconds;
    },
  },
  {
    name: 'wrong clock',
    seconds: [8 * HOUR, 365 * DAY],
    async run(vrai, aheadS, meanwhile = async () => {}) {
      await vrai.jump(aheadS);
      await meanwhile();
      vrai.clock.advance(2);
      await vrai.jump(-aheadS);
      await vrai.anyone.getHealth();
      return 2;
    },
  },
];
