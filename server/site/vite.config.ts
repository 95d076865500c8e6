import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';

const here = (path: string): string => join(import.meta.dirname, path);

/** Done once here, so that serving an asset costs no more than reading a file. */
function compress(folder: string): void {
  for (const name of readdirSync(folder).filter((file) => /\.(js|css|svg)$/.test(file))) {
    const file = join(folder, name);
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
    writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
  }
}

/** The server offers the SDK of its own version. An `npm pack --dry-run` around this build must not skip it. */
function packSdk(): void {
  const options = '--pack-destination ../server/site/dist/browser --dry-run=false --ignore-scripts --loglevel=error';
  execSync(`npm pack ${options}`, { cwd: here('../../sdk') });
}

export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  publicDir: false,
  resolve: {
    alias: { '@vrai/sdk/internal': here('../../sdk/src/internal.ts'), '@vrai/sdk': here('../../sdk/src/index.ts') },
  },
  environments: {
    client: {
      build: {
        outDir: 'dist/browser',
        manifest: 'manifest.json',
        // The content security policy allows no data: fonts.
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        rolldownOptions: { input: here('browser.ts') },
      },
    },
    ssr: {
      // Preact is bundled in, so the installed server needs none of the site's packages.
      resolve: { noExternal: true },
      build: { outDir: 'dist/server', target: 'node20', rolldownOptions: { input: here('render.tsx') } },
    },
  },
  builder: {
    // In this order, because the renderer imports the browser build's manifest.
    async buildApp(builder) {
      for (const environment of Object.values(builder.environments)) await builder.build(environment);
      compress(here('dist/browser/assets'));
      packSdk();
    },
  },
});
