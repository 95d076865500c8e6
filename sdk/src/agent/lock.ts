import { sleep } from '../client/sleep.ts';
import { codeOf } from './files.ts';

const STALE_MS = 5000;
const POLL_MS = 50;

/** Waits until no other process holds a file's lock, and gives its release. A lock that a crash left behind goes stale. */
export async function takeLock(
  file: string,
  { lockfilePath, signal }: { lockfilePath?: string; signal?: AbortSignal },
): Promise<() => Promise<void>> {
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
