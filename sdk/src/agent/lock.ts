import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { sleep } from '../client/sleep.ts';
import { codeOf } from './files.ts';

const STALE_MS = 5000;
const POLL_MS = 50;

interface LockOptions {
  lockfilePath?: string;
  signal?: AbortSignal;
  /** Throws the error to give when the lock cannot be made. */
  onFault: (cause: unknown) => never;
}

/** Does the work while no other process holds a file's lock. A lock that a crash left behind goes stale. */
export async function withLock<Result>(
  file: string,
  options: LockOptions,
  work: () => Promise<Result>,
): Promise<Result> {
  const release = await takeLock(file, options).catch((error) => {
    options.signal?.throwIfAborted();
    return options.onFault(error);
  });
  return work().finally(release);
}

async function takeLock(file: string, { lockfilePath, signal }: LockOptions): Promise<() => Promise<void>> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  // Loaded late, because it hooks the process's signals and a check-in never needs it.
  const { lock } = (await import('proper-lockfile')).default;
  // The default on losing the lock, as after a laptop's sleep, is to crash; a key on its way must still be saved.
  const options = { lockfilePath, realpath: false, stale: STALE_MS, onCompromised: () => {} };
  for (;;) {
    const release = await lock(file, options).catch((error) => {
      if (codeOf(error) !== 'ELOCKED') throw error;
    });
    if (release) return () => release().catch(() => {});
    await sleep(POLL_MS, signal);
  }
}
