// Brings a checkout up to date before `npm start` or `npm test`: installs and builds, each only if it has to.
// Plain JavaScript, because it runs before anything is installed.

import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const INSTALL_STAMP = 'node_modules/.vrai-installed';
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

function fingerprint(files) {
  // The compiled SQLite driver fits only the Node version that it was installed with.
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

function unlessStamped(stamp, files, command) {
  const wanted = fingerprint(files);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  if (command) execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
  writeFileSync(stamp, wanted);
}

try {
  // npm itself runs this as `prepare`, straight after it has installed.
  const installed = process.env.npm_lifecycle_event === 'prepare';
  unlessStamped(INSTALL_STAMP, ['package-lock.json'], installed ? null : 'npm ci --include=dev');
  unlessStamped(BUILD_STAMP, [...ROOT_SOURCES, ...SOURCES.flatMap(filesUnder)], 'npm run --silent build');
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
