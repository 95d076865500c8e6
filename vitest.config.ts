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

/** They replace modules, which only a process of their own can keep from the others. */
const WITH_MOCKED_MODULES = ['test/api/derived/rebuild.test.ts', 'test/contract/security.test.ts'];

export const resolve = {
  alias: [
    { find: /^@vrai\/sdk$/, replacement: source('sdk/src/index.ts') },
    { find: /^@vrai\/sdk\/(.+)/, replacement: source('sdk/src/$1.ts') },
  ],
};

export const forEachFile = {
  setupFiles: 'test/support/each-file.ts',
  // Loading and warming up the server again for each file would take much of the run.
  isolate: false,
  restoreMocks: true,
  unstubEnvs: true,
  // Generous, because these only end a test that hangs; speed is the benchmarks' business.
  testTimeout: 240_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  test: {
    globalSetup: 'test/support/whole-run.ts',
    provide: { coversContract: true },
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      {
        resolve,
        test: {
          ...forEachFile,
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: ['test/site/**', ...WITH_MOCKED_MODULES],
        },
      },
      { resolve, test: { ...forEachFile, name: 'mocked', include: WITH_MOCKED_MODULES, isolate: true } },
    ],
  },
});
