import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errors, operations } from './conformance.ts';

/** Fails a complete run in which an operation never succeeded, or an error code was never answered. */
export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'vrai-seen-'));
  const seenFile = join(folder, 'seen');
  writeFileSync(seenFile, '');
  project.provide('seenFile', seenFile);

  return () => {
    const seen = new Set(readFileSync(seenFile, 'utf8').split('\n'));
    rmSync(folder, { recursive: true });
    const { filenamePattern, config } = project.vitest;
    if (filenamePattern?.length || config.testNamePattern || !project.getProvidedContext().coversContract) return;
    const missed = [...operations.map(({ id }) => id), ...Object.keys(errors)].filter((name) => !seen.has(name));
    if (missed.length === 0) return;
    console.error(`No test exercised: ${missed.join(', ')}`);
    process.exitCode = 1;
  };
}
