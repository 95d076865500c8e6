import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { columnsSource } from './columns.ts';
import { DIALECTS, readModels, schemaFor } from './schema.ts';

// Generates a Prisma client for each dialect, unless the one there was made from the same models and version.

const require = createRequire(import.meta.url);
const folder = fileURLToPath(new URL('../../server/src/generated/prisma', import.meta.url));
mkdirSync(folder, { recursive: true });
writeFileSync(`${folder}/columns.ts`, columnsSource(readModels()));

for (const dialect of DIALECTS) {
  const schema = `// Prisma ${require('prisma/package.json').version}
${schemaFor(dialect, readModels())}`;
  const done = `${folder}/${dialect}.prisma`;
  if (existsSync(done) && readFileSync(done, 'utf8') === schema) continue;

  const pending = `${folder}/${dialect}.pending.prisma`;
  writeFileSync(pending, schema);
  execFileSync(process.execPath, [require.resolve('prisma/build/index.js'), 'generate', '--schema', pending], {
    stdio: ['ignore', 'ignore', 'inherit'],
    // Generating uses no schema engine, but Prisma would download one unless it is pointed at some executable.
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
  });
  renameSync(pending, done);
}
