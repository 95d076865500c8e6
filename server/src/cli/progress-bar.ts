import { Presets, SingleBar } from 'cli-progress';
import type { Progress } from '../storage/backup-file.ts';

const FORMAT = '{step} {bar} {percentage}%, {eta_formatted} left';

/** Draws a bar for each step of the work, if standard error is a terminal. */
export async function withProgressBars<Result>(work: (progress: Progress) => Promise<Result>): Promise<Result> {
  const bar = new SingleBar({ format: FORMAT, barsize: 30, linewrap: true, etaBuffer: 200 }, Presets.shades_classic);
  let shown: string | undefined;
  return work((step, done, total) => {
    if (step !== shown) {
      bar.stop();
      bar.start(total, 0, { step: step.padEnd(24) });
      shown = step;
    }
    bar.update(done);
    if (done === total) bar.stop();
  }).finally(() => bar.stop());
}
