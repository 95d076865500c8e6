import { defineConfig, type UserConfig } from 'tsdown';

const shared: UserConfig = {
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  logLevel: 'warn',
  checks: { pluginTimings: false },
};
const entry = ['src/index.ts', 'src/node.ts', 'src/hire-a2a.ts', 'src/hire-mcp.ts', 'src/gate.ts'];

export default defineConfig([
  // A file for each module lets a user's bundler drop whole modules, and their dependencies with them.
  { ...shared, entry, unbundle: true, dts: true },
  // The same types again for CommonJS, whose code is the one line in cjs/.
  { ...shared, entry, outDir: 'dist/cjs', dts: { emitDtsOnly: true }, outExtensions: () => ({ dts: '.d.cts' }) },
  // Few files, for a quick start: cron runs this every few minutes.
  { ...shared, entry: 'src/cli/main.ts', outDir: 'dist/cli', dts: false },
]);
