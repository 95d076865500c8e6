import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { packagePath } from '../../core/package.ts';
import { unavailable } from '../../core/refusal.ts';
import type { CardSearch, Matches, Search } from '../../services.ts';
import { MOST_WAITING, shed } from '../../storage/batch.ts';
import type { Database } from '../../storage/driver.ts';
import type { Reply } from './search-thread.ts';

/** The server's end of the search thread, which starts when it is first needed, and again if it should die. */
export class SearchEngine implements CardSearch {
  readonly #database: Database;
  readonly #queue = pLimit(1);
  #thread: Worker | undefined;
  #closed = false;

  constructor(database: Database) {
    this.#database = database;
  }

  async find(search: Search): Promise<Matches> {
    return (await this.#ask([search]))[0] as Matches;
  }

  async catchUp(): Promise<void> {
    await this.#ask([]);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#thread?.terminate();
  }

  #ask(searches: Search[]): Promise<Matches[]> {
    if (this.#queue.pendingCount >= MOST_WAITING) return shed();
    return this.#queue(async () => {
      if (this.#closed) throw unavailable();
      this.#thread ??= this.#startThread();
      this.#thread.postMessage(searches);
      const [reply] = (await once(this.#thread, 'message')) as [Reply];
      if ('matches' in reply) return reply.matches;
      throw reply.isOutage ? unavailable(5) : reply.error;
    });
  }

  #startThread(): Worker {
    // Always the built file, since Node 20 cannot start a thread from TypeScript.
    const thread = new Worker(packagePath('server/dist/search-thread.js'), {
      workerData: this.#database,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    thread.on('error', () => {});
    return thread.on('exit', () => {
      this.#thread = undefined;
      // Ends the wait for its reply.
      thread.emit('error', unavailable());
    });
  }
}
