import { rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { CredentialsError } from '../client/errors.ts';
import { codeOf, readIfThere, savePrivately } from './files.ts';
import { keyIn } from './key.ts';
import { withLock } from './lock.ts';
import type { KeyPlace } from './pending.ts';

/** A file that holds a key and nothing else, as secret stores take it. Its notes are hidden files beside it. */
export class KeyFile implements KeyPlace {
  readonly path: string;

  constructor(path: string) {
    this.path = resolve(path);
  }

  async findKey(): Promise<string | undefined> {
    const text = await readIfThere(this.path).catch(this.#cannot('read'));
    if (text === undefined) return undefined;
    const key = keyIn(text);
    if (key) return key;
    throw new CredentialsError(`${this.path} exists and holds no key. Move it away, or name another place.`);
  }

  saveKey(key: string): Promise<void> {
    return savePrivately(this.path, key, { durable: true }).catch(this.#cannot('write'));
  }

  read(name: string): Promise<string | undefined> {
    return readIfThere(this.#beside(name)).catch(this.#cannot('read'));
  }

  save(name: string, text: string): Promise<void> {
    return savePrivately(this.#beside(name), `${text}\n`, { durable: true }).catch(this.#cannot('write'));
  }

  remove(name: string): Promise<void> {
    return rm(this.#beside(name), { force: true }).catch(this.#cannot('write'));
  }

  locked<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return withLock(this.path, { lockfilePath: this.#beside('lock'), signal, onFault: this.#cannot('write') }, work);
  }

  #beside(name: string): string {
    return join(dirname(this.path), `.${basename(this.path)}.${name}`);
  }

  #cannot(verb: string): (cause: unknown) => never {
    return (cause) => {
      const advice = 'Check the permissions and the free space, or name another place.';
      throw new CredentialsError(`Cannot ${verb} ${this.path} (${codeOf(cause)}). ${advice}`, { cause });
    };
  }
}
