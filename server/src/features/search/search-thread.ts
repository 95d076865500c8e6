// The thread that owns the search index, with a connection of its own, so that neither indexing nor searching ever
// holds up a request.

import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { Matches, Search } from '../../services.ts';
import { BulkReader } from '../../storage/bulk.ts';
import type { Database } from '../../storage/driver.ts';
import { isOutage } from '../../storage/outage.ts';
import { openReader } from '../../storage/reader.ts';
import { bestMatches } from './best-matches.ts';
import { Follower } from './follower.ts';

export type Reply = { matches: Matches[] } | { error: unknown; isOutage: boolean };

const port = parentPort as MessagePort;
const database: Database = workerData;
const follower = new Follower(new BulkReader(database.dialect, await openReader(database)));

for await (const [searches] of on(port, 'message')) port.postMessage(await answer(searches));

async function answer(searches: Search[]): Promise<Reply> {
  try {
    await follower.catchUp();
    return { matches: searches.map((search) => bestMatches(follower.index, search, follower.windows)) };
  } catch (error) {
    // An error loses its code on the way to the other thread.
    return { error, isOutage: isOutage(error) };
  }
}
