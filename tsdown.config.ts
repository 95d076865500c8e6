import license from 'rollup-plugin-license';
import { defineConfig } from 'tsdown';

// The SDK's rules are bundled in through the path in tsconfig.json, so the server installs without the SDK. So is
// whatever it imports from devDependencies: heavy packages of which it uses a small part, such as Prisma's client.
export default defineConfig({
  entry: {
    main: 'server/src/main.ts',
    'sqlite-thread': 'server/src/storage/sqlite-thread.ts',
    'search-thread': 'server/src/features/search/search-thread.ts',
  },
  outDir: 'server/dist',
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  dts: false,
  logLevel: 'warn',
  plugins: [license({ thirdParty: { output: 'server/dist/THIRD-PARTY-LICENSES.txt' } })],
  deps: { onlyBundle: false },
});
