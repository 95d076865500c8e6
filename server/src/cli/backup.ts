import { resolve } from 'node:path';
import { readSettings } from '../core/settings.ts';
import { backUp } from '../storage/backup.ts';

export function backUpTo(folder: string): void {
  const { holdsSecret } = backUp(readSettings(process.env), resolve(folder));
  console.log(`Backed up to ${resolve(folder)}.`);
  console.log(
    holdsSecret
      ? "It holds the server's secret, so keep it as private as the data folder."
      : 'It does not hold VRAI_SECRET. Keep that too: without it no key works after a restore.',
  );
}
