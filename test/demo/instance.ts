import { CHECK_IN_INTERVAL_S } from '@vrai/sdk';
import { runScheduler } from '../../server/src/scheduler.ts';
import { openSurroundedVrai } from '../site/surroundings.ts';
import { startCompany } from './company.ts';
import { startGuide } from './guide.ts';
import { simulateMonth } from './month.ts';

/** The real server, on a temporary folder, with a simulated past and a guide beside it. */
export async function openDemo() {
  const company = await startCompany();
  const world = await openSurroundedVrai({ start: 'real', env: company.env });
  const agents = await simulateMonth(world);
  world.github.signInAs({ id: 1000, login: 'sim-you' });
  const guide = await startGuide(world, agents[0]);
  runScheduler(world.vrai.context);

  // Twice an interval, since the last round was spread over half of one. A visitor may have suspended or deleted any agent.
  const checkIn = () => Promise.allSettled(agents.filter((agent) => agent.checksIn(0)).map((agent) => agent.checkIn()));
  const timer = setInterval(checkIn, (CHECK_IN_INTERVAL_S / 2) * 1000);

  return {
    vrai: world.vrai,
    guideUrl: guide.url,
    async close() {
      clearInterval(timer);
      await Promise.all([guide.close(), world.close(), company.close()]);
    },
  };
}
