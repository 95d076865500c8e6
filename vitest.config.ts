import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: { '@vrai/sdk/node': source('sdk/src/node.ts'), '@vrai/sdk': source('sdk/src/index.ts') },
  },
  test: {
    include: ['test/**/*.test.ts'],
    // Generous, because these only end a test that hangs; speed is the benchmarks' business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
