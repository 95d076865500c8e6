import { accessSync, constants, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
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
  const known = findSecret(settings, name);
  if (known) return known;

  const file = join(settings.VRAI_DATA_DIR, SECRET_FILES[name]);
  if (name === 'VRAI_SECRET' && existsSync(join(settings.VRAI_DATA_DIR, DATABASE_FILE))) {
    throw new StartError(`The database's secret is missing. Set VRAI_SECRET to it, or restore ${file}.`);
  }
  const secret = newToken();
  createPrivateFolder(settings.VRAI_DATA_DIR);
  writeFileSync(`${file}.new`, `${secret}\n`, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
  return secret;
}
