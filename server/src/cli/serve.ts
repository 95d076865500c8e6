import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { useProxies } from '@vrai/sdk/node';
import { createClock } from '../core/clock.ts';
import { createLog, TERMINAL } from '../core/log.ts';
import { readSettings, unknownSettings } from '../core/settings.ts';
import { runScheduler } from '../scheduler.ts';
import { startServer } from '../server.ts';
import { stopRequested } from './stop-request.ts';

/** Docker kills after 10 seconds. Every write that was answered is on disk, so leaving early loses none. */
const EXIT_WITHIN_MS = 7000;

export async function serve(): Promise<void> {
  // On a large machine V8 lets the heap grow to four times what is alive before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  const settings = readSettings(process.env);
  const log = createLog(settings.VRAI_LOG_LEVEL, process.stdout.isTTY ? TERMINAL : undefined);
  for (const setting of unknownSettings(process.env)) log.warn({ setting }, 'unknown setting ignored');
  const signalled = stopRequested();
  void signalled.then(async () => {
    await sleep(EXIT_WITHIN_MS);
    log.error('stopped without closing the database, which did not answer');
    process.exit(1);
  });
  await useProxies();
  const server = await startServer(settings, createClock(), log);
  const scheduler = runScheduler(server.context);

  const url = server.context.publicUrl;
  const next = `Open it in a browser, or tell an agent: Read ${url}/skill.md and register.`;
  if (process.stdout.isTTY) console.log(`\nVrai is running at ${url}\nNext: ${next}\n`);
  else
    console.log(
      JSON.stringify({ level: 'info', time: Date.now(), url, port: server.port, next, msg: 'Vrai is running' }),
    );

  await signalled;
  log.info('stopping');
  await server.close(scheduler);
  // A call to an outside service that hangs would keep the process alive.
  process.exit();
}
