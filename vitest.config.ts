import { fileURLToPath } from 'node:url';
import type {} from 'vitest';
import { defineConfig } from 'vitest/config';

declare module 'vitest' {
  interface ProvidedContext {
    /** Whether a complete run has to exercise every operation and error code. */
    coversContract: boolean;
  }
}

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@vrai\/sdk$/, replacement: source('sdk/src/index.ts') },
      { find: /^@vrai\/sdk\/(.+)/, replacement: source('sdk/src/$1.ts') },
    ],
  },
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/site/**'],
    globalSetup: 'test/support/whole-run.ts',
    setupFiles: 'test/support/each-file.ts',
    provide: { coversContract: true },
    // Generous, because these only end a test that hangs; speed is the benchmarks' business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
  },
});
