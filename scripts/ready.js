// Brings a checkout up to date before `npm start` or `npm test`: installs and builds, each only if it has to.
// Plain JavaScript, because it runs before anything is installed.

import { execSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const BUILD_STAMP = 'server/dist/.vrai-built';
const SOURCES = ['codegen', 'sdk', 'server'];
const ROOT_SOURCES = ['agentcard.schema.json', 'openapi.yaml', 'package-lock.json', 'package.json', 'tsdown.config.ts'];

function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (['dist', 'node_modules'].includes(entry.name) || path.endsWith(join('generated', 'prisma'))) return [];
    return entry.isDirectory() ? filesUnder(path) : [path];
  });
}

function sourcesHash() {
  const hash = createHash('sha256');
  for (const file of [...ROOT_SOURCES, ...SOURCES.flatMap(filesUnder)]) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

function isInstalled() {
  const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});
  const installed = packagesIn('node_modules/.package-lock.json');
  const asLocked = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      optional || !path.includes('node_modules/') || installed[path]?.version === version,
  );
  // The compiled SQLite driver fits only the Node version that it was installed with.
  return asLocked && spawnSync(process.execPath, ['-e', "require('better-sqlite3')(':memory:')"]).status === 0;
}

const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });

try {
  // npm runs this as `prepare` straight after it has installed.
  if (process.env.npm_lifecycle_event !== 'prepare' && !isInstalled()) run('npm ci --include=dev');
  const sources = sourcesHash();
  if (!existsSync(BUILD_STAMP) || readFileSync(BUILD_STAMP, 'utf8') !== sources) {
    run('npm run --silent build');
    writeFileSync(BUILD_STAMP, sources);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
