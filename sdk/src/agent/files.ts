import { open, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function unlessMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}

export function readIfThere(path: string): Promise<string | undefined> {
  return readFile(path, 'utf8').catch(unlessMissing);
}

/** Replaces a file whole, readable by its owner alone. A durable one also outlasts a power cut. */
export async function savePrivately(path: string, text: string, { durable }: { durable: boolean }): Promise<void> {
  await writeFileAtomic(path, text, { mode: 0o600, fsync: durable });
  if (!durable || process.platform === 'win32') return;
  // The new name is on disk only once its folder is.
  const folder = await open(dirname(path));
  await folder.sync().finally(() => folder.close());
}
