import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import shared from '../../vitest.config.ts';

export default defineConfig({
  ...shared,
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    ...shared.test,
    include: ['test/site/**/*.test.ts'],
    exclude: [],
    provide: { coversContract: false },
    // Each file has a browser of its own.
    maxWorkers: 2,
  },
});
