import { randomUUID } from 'node:crypto';
import { accessSync, constants, existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newToken } from './ids.ts';
import type { Settings } from './settings.ts';
import { StartError } from './start-error.ts';

export const DATABASE_FILE = 'vrai.db';
export const SECRET_FILES = { VRAI_SECRET: 'secret', VRAI_OPERATOR_TOKEN: 'operator-token' } as const;
type SecretName = keyof typeof SECRET_FILES;

export function createPrivateFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw new StartError(
      `Cannot use ${path} as a folder (${(error as NodeJS.ErrnoException).code}). For the server, set VRAI_DATA_DIR to one that it may write to.`,
    );
  }
}

/** The setting if it is given, else what the data folder holds. */
export function findSecret(settings: Settings, name: SecretName): string | undefined {
  const file = join(settings.VRAI_DATA_DIR, SECRET_FILES[name]);
  return settings[name] ?? ((existsSync(file) && readFileSync(file, 'utf8').trim()) || undefined);
}

export function findOrCreateSecret(settings: Settings, name: SecretName): string {
  // Asked first, because another start may make the secret and then the database at any moment.
  const hasDatabase = existsSync(join(settings.VRAI_DATA_DIR, DATABASE_FILE));
  const known = findSecret(settings, name);
  if (known) return known;

  const file = join(settings.VRAI_DATA_DIR, SECRET_FILES[name]);
  if (name === 'VRAI_SECRET' && hasDatabase) {
    throw new StartError(`The database's secret is missing. Set VRAI_SECRET to it, or restore ${file}.`);
  }
  createPrivateFolder(settings.VRAI_DATA_DIR);
  createUnlessPresent(file, `${newToken()}\n`);
  const secret = findSecret(settings, name);
  if (!secret) throw new StartError(`${file} is empty. Delete it to get a new one, or set ${name}.`);
  return secret;
}

/** A link appears whole and, unlike a rename, never replaces a file. Of several starts, the first one wins. */
function createUnlessPresent(file: string, text: string): void {
  const draft = `${file}.${randomUUID()}`;
  try {
    writeFileSync(draft, text, { mode: 0o600, flush: true });
    linkSync(draft, file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EEXIST') throw new StartError(`Cannot create ${file} (${code}). Set another VRAI_DATA_DIR.`);
  } finally {
    rmSync(draft, { force: true });
  }
}
