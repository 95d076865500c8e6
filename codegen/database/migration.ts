import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { diffModels } from './diff.ts';
import { DIALECTS, MODELS_FILE, readModels } from './schema.ts';

// Writes the migrations that lead from the committed models to the edited ones.

const name = process.argv[2];
const postgresUrl = process.env.TEST_DATABASE_URL;
if (!name || !/^[a-z0-9-]+$/.test(name) || !postgresUrl) {
  console.error('Usage: TEST_DATABASE_URL=postgresql://... npm run migration -- short-name');
  process.exit(1);
}

for (const dialect of DIALECTS) {
  const folder = join(dirname(MODELS_FILE), 'migrations', dialect);
  mkdirSync(folder, { recursive: true });
  const earlier = readdirSync(folder).length;
  const committed = earlier ? execFileSync('git', ['show', 'HEAD:server/prisma/models.prisma']).toString() : '';
  const file = join(folder, `${String(earlier + 1).padStart(3, '0')}.do.${name}.sql`);
  writeFileSync(file, await diffModels(dialect, committed, readModels(), postgresUrl));
  console.log(`Wrote ${file}`);
}
