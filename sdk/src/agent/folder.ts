import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { CredentialsError } from '../client/errors.ts';
import { originFolder, resolveOrigin } from '../client/origin.ts';
import { assertHandle } from '../rules/handle.ts';
import { homeFolder } from './environment.ts';
import { codeOf, readIfThere, savePrivately, unlessMissing } from './files.ts';
import { keyIn } from './key.ts';
import { withLock } from './lock.ts';

export const LAST_CHECK_IN = 'last-check-in.json';
export const NEXT_CHECK_IN = 'next-check-in';
export const EXPECTED_CHECK_IN = 'expected-check-in';
const CREDENTIALS = 'credentials';

export interface Place {
  /** The server's origin. The default is `VRAI_URL`, else `http://localhost:8787`. */
  baseUrl?: string;
  /** Where keys are kept. The default is `VRAI_HOME`, else `~/.vrai`. */
  home?: string;
}

function serverFolder({ baseUrl, home }: Place): string {
  const advice = 'Put the key in VRAI_API_KEY, or set VRAI_HOME to a folder for keys.';
  return resolve(
    home || process.env.VRAI_HOME || join(homeFolder(advice), '.vrai'),
    originFolder(resolveOrigin(baseUrl)),
  );
}

/** The handles whose keys this machine holds for one server. */
export async function savedHandles(place: Place = {}): Promise<string[]> {
  const folder = serverFolder(place);
  const names = (await readdir(folder).catch(unlessMissing).catch(cannot('read', folder))) ?? [];
  return names.filter((name) => existsSync(join(folder, name, CREDENTIALS))).sort();
}

function cannot(verb: string, path: string): (cause: unknown) => never {
  return (cause) => {
    const advice =
      'Check the permissions and the free space, or set VRAI_HOME to another folder. With VRAI_API_KEY, none is needed.';
    throw new CredentialsError(`Cannot ${verb} ${path} (${codeOf(cause)}). ${advice}`, { cause });
  };
}

/** What one agent keeps for one server. The skill's script reads and writes the same files. */
export class AgentFolder {
  readonly handle: string;
  readonly path: string;

  constructor(handle: string, place: Place) {
    assertHandle(handle);
    this.handle = handle;
    this.path = join(serverFolder(place), handle);
  }

  get credentialsFile(): string {
    return join(this.path, CREDENTIALS);
  }

  read(name: string): Promise<string | undefined> {
    const path = join(this.path, name);
    return readIfThere(path).catch(cannot('read', path));
  }

  save(name: string, text: string, options = { durable: true }): Promise<void> {
    const path = join(this.path, name);
    return savePrivately(path, `${text}\n`, options).catch(cannot('write', path));
  }

  async remove(...names: string[]): Promise<void> {
    for (const name of names) await rm(join(this.path, name), { force: true }).catch(cannot('write', this.path));
  }

  names(): Promise<string[]> {
    return readdir(this.path).catch(cannot('read', this.path));
  }

  async findKey(): Promise<string | undefined> {
    const text = await this.read(CREDENTIALS);
    if (text === undefined) return undefined;
    const key = keyIn(text);
    if (key) return key;
    throw new CredentialsError(`${this.credentialsFile} holds no key. Restore it, or save one with "vrai set-key".`);
  }

  async key(): Promise<string> {
    const key = await this.findKey();
    if (key) return key;
    throw new CredentialsError(`No key is saved in ${this.path}. Run "vrai register ${this.handle}".`);
  }

  /** Saved as a header, so that `curl -H @-` can read the file as it is. */
  saveKey(key: string, name = CREDENTIALS): Promise<void> {
    return this.save(name, `authorization: Bearer ${key}`);
  }

  /** Lets one process at a time change the key, the skill's script included. */
  locked<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return withLock(this.credentialsFile, { signal, onFault: cannot('write', this.path) }, work);
  }
}
