import { resolve } from 'node:path';
import { readSettings } from '../core/settings.ts';
import { backUp } from '../storage/backup.ts';
import { withProgressBars } from './progress-bar.ts';

export async function backUpTo(folder: string): Promise<void> {
  const settings = readSettings(process.env);
  const { holdsSecret } = await withProgressBars((progress) => backUp(settings, resolve(folder), progress));
  console.log(`Backed up to ${resolve(folder)}.`);
  console.log(
    holdsSecret
      ? "It holds the server's secret, so keep it as private as the data folder."
      : 'It does not hold VRAI_SECRET. Keep that too: without it no key works after a restore.',
  );
}
