import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { diffModels } from './diff.ts';
import { DIALECTS, MODELS_FILE, readModels } from './schema.ts';

// Writes the migrations that lead to the present models from those that were committed with the latest migration.

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

function git(...args: string[]): string {
  return execFileSync('git', args, { cwd: dirname(MODELS_FILE), encoding: 'utf8' }).trim();
}

function modelsAt(migration: string): string {
  const commit = git('log', '-1', '--format=%H', '--', migration);
  if (!commit || git('status', '--porcelain', '--', migration)) {
    refuse(`${migration} is not committed. Commit it with its models, or delete it for both databases to start again.`);
  }
  return git('show', `${commit}:./models.prisma`);
}

const name = process.argv[2];
const postgresUrl = process.env.TEST_DATABASE_URL;
if (!name || !/^[a-z0-9-]+$/.test(name) || !postgresUrl) {
  refuse('Usage: TEST_DATABASE_URL=postgresql://... npm run migration -- short-name');
}

// Both or neither, so that the two databases keep the same version.
const migrations = new Map<string, string>();
for (const dialect of DIALECTS) {
  const folder = join(dirname(MODELS_FILE), 'migrations', dialect);
  const earlier = readdirSync(folder)
    .filter((file) => file.endsWith('.sql'))
    .sort();
  const sql = await diffModels(dialect, modelsAt(join(folder, earlier.at(-1) as string)), readModels(), postgresUrl);
  migrations.set(join(folder, `${String(earlier.length + 1).padStart(3, '0')}.do.${name}.sql`), sql);
}
if (![...migrations.values()].some((sql) => sql.includes(';'))) {
  refuse('No table or index has changed since the latest migration.');
}
for (const [file, sql] of migrations) {
  writeFileSync(file, sql);
  console.log(`Wrote ${file}`);
}
