import { resolve } from 'node:path';
import { createClock } from '../core/clock.ts';
import { readSettings } from '../core/settings.ts';
import { StartError } from '../core/start-error.ts';
import { type CarriedOver, carryOver, type KeyChoice } from '../features/restore/carry-over.ts';
import { beginRestoration, type Restoration } from '../storage/restoration.ts';
import { explain } from './print.ts';
import { withProgressBars } from './progress-bar.ts';
import { stopRequested } from './stop-request.ts';

export interface RestoreOptions {
  newer?: string;
  keepIn?: string;
  acceptBackupKeys?: boolean;
  endAllKeys?: boolean;
}

export async function restoreFrom(folder: string, options: RestoreOptions): Promise<void> {
  const { newer, keepIn, acceptBackupKeys, endAllKeys } = options;
  if (acceptBackupKeys && endAllKeys) throw new StartError('Choose one of --accept-backup-keys and --end-all-keys.');
  const choice = endAllKeys ? 'end' : acceptBackupKeys ? 'accept' : undefined;
  // Unlike the signal's own effect, an exit removes the working copies.
  void stopRequested().then(() => process.exit(1));
  const settings = readSettings(process.env);
  const places = { backup: resolve(folder), newer, keepIn };
  const report = await withProgressBars(async (progress) => {
    const restoration = await beginRestoration(settings, places, createClock(), progress);
    return carryOut(restoration, choice).finally(restoration.close);
  });
  console.log(['Restored.', ...report, 'Next: vrai-server serve'].join('\n'));
}

async function carryOut(restoration: Restoration, choice?: KeyChoice): Promise<string[]> {
  const restored = await restoration.openRestored().catch((error: Error) => {
    throw explain(error) ? error : new StartError(`The backup cannot be read: ${error.message}`);
  });
  const carried = await carryOver(restored, restoration, choice).finally(() => restored.close());
  const report = describe(carried, choice);
  const keptIn = await restoration.finish();
  if (keptIn) report.push(`The data that was replaced is kept in ${keptIn}. Delete it once you no longer need it.`);
  return report;
}

function describe({ counts, unreadable, unaccounted, laterAgents }: CarriedOver, choice?: KeyChoice): string[] {
  const lines = [...counts].map(([kind, count]) => `  ${kind}: ${count}`).sort();
  if (unreadable) lines.push(`Nothing was carried over, because no newer data can be read: ${unreadable}`);
  else
    lines.unshift(
      counts.size > 0 ? 'Carried over from the newer data:' : 'The newer data shows nothing that has ended.',
    );
  const { agents, owners } = unaccounted;
  if (agents + owners > 0) {
    const outcome = choice === 'end' ? 'were ended' : 'work as they did at the backup';
    lines.push(
      `For agents (${agents}) and owners (${owners}) without newer data, keys, sessions and links ${outcome}.`,
    );
  }
  if (laterAgents > 0) lines.push(`Agents that came after the backup and have to register again: ${laterAgents}.`);
  return lines;
}
