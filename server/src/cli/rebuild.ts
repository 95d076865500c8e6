import { existsSync } from 'node:fs';
import { createClock } from '../core/clock.ts';
import { readSettings } from '../core/settings.ts';
import { StartError } from '../core/start-error.ts';
import { startRebuild } from '../features/derived/rebuild.ts';
import { databaseOf, openStore } from '../storage/store.ts';

export async function rebuild(): Promise<void> {
  const settings = readSettings(process.env);
  const database = databaseOf(settings);
  if (database.dialect === 'sqlite' && !existsSync(database.file)) {
    throw new StartError(
      `There is no database in ${settings.VRAI_DATA_DIR}. Set VRAI_DATA_DIR to the server's data folder.`,
    );
  }
  const store = await openStore(settings, createClock());
  await store.write(startRebuild).finally(() => store.close());
  console.log(
    'A rebuild has started. The server carries it out while it serves; `vrai-server run-jobs` waits for the end.',
  );
}
