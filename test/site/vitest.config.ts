import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { forEachFile, resolve } from '../../vitest.config.ts';

export default defineConfig({
  resolve,
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    ...forEachFile,
    include: ['test/site/**/*.test.ts'],
    globalSetup: 'test/support/whole-run.ts',
    provide: { coversContract: false },
    // Each file starts a browser of its own, in hooks that it imports.
    isolate: true,
    maxWorkers: 2,
  },
});
