// npm run bench:fairness -- [--seconds N] [BEHAVIOUR...]      PostgreSQL if TEST_DATABASE_URL is set

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { MIN_CHECK_IN_GAP_S } from '@vrai/sdk';
import { BEHAVIOURS } from './fairness/behaviours.ts';
import { openCaller } from './fairness/caller.ts';
import { peakMemoryMb } from './memory.ts';
import { openStage } from './stage.ts';

const CHECK_INS_A_SECOND = 100;
const WARM_UP_CHECK_INS = 100;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '15' } },
});
const seconds = Number(values.seconds);
const unknown = positionals.find((name) => !BEHAVIOURS[name]);
if (unknown || !(seconds > 0))
  throw new Error(`Give seconds above 0, and any of: ${Object.keys(BEHAVIOURS).join(' ')}`);

/** Each behaviour gets a server of its own, so that its limits are whole and the peak of memory is its own. */
async function measure(prepare) {
  const agents = WARM_UP_CHECK_INS + Math.ceil((seconds + 10) * CHECK_INS_A_SECOND);
  const stage = await openStage(agents, { VRAI_LIMIT_SCALE: '1' });
  const caller = openCaller(stage, seconds);
  let bystanders;
  try {
    const behave = await prepare(caller);
    await stage.advance(3 * MIN_CHECK_IN_GAP_S);
    const settings = [stage.port, CHECK_INS_A_SECOND, WARM_UP_CHECK_INS].map(String);
    bystanders = fork(new URL('fairness/bystanders.ts', import.meta.url), settings);
    await once(bystanders, 'message');
    const answers = await caller.run(behave);
    caller.hangUp();
    bystanders.send('stop');
    const [checkIns] = await once(bystanders, 'message');
    return { ...checkIns, 'peak MB': peakMemoryMb(stage.pid), "the caller's answers": answers };
  } finally {
    bystanders?.kill();
    caller.hangUp();
    await stage.close();
  }
}

const table = {};
for (const name of positionals.length > 0 ? positionals : Object.keys(BEHAVIOURS)) {
  table[name] = await measure(BEHAVIOURS[name]);
  console.error(name, JSON.stringify(table[name]));
}
console.table(table);
console.log('The targets are a p99 under 100 ms, no failed check-in, and a peak under 400 MB.');
