import { defineConfig, type UserConfig } from 'tsdown';

const shared: UserConfig = {
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  logLevel: 'warn',
  checks: { pluginTimings: false, legacyCjs: false },
};
const entry = ['src/index.ts', 'src/node.ts'];

export default defineConfig([
  // A file for each module lets a user's bundler drop whole modules, and their dependencies with them.
  { ...shared, entry, unbundle: true, dts: true },
  // For tools that cannot require an ES module. Node can, so it loads one copy of each class either way.
  { ...shared, entry, format: 'cjs', outDir: 'dist/cjs', dts: true },
  // Few files, for a quick start: cron runs this every few minutes.
  { ...shared, entry: 'src/cli/main.ts', outDir: 'dist/cli', dts: false },
]);
