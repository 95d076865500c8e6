import { CredentialsError, isVraiError } from '../client/errors.ts';
import { type CallOptions, type ClientOptions, Vrai } from '../client/index.ts';
import type { RotatedKey } from '../generated/schemas.ts';
import { isKey } from './key.ts';
import { KeyFile } from './key-file.ts';
import { newPending, obtainKey, PENDING_ROTATION, readPending } from './pending.ts';
import type { ConnectionOptions } from './saved-key-client.ts';

export type GivenKey = NonNullable<ClientOptions['apiKey']>;

/** An agent does not wait long to start while Vrai is down. */
const CONFIRMATION_TIMEOUT_MS = 5000;

/** A client whose key comes from elsewhere, such as a secret store, and may be shared with other replicas. */
export class GivenKeyClient extends Vrai {
  readonly #current: { key: GivenKey };
  readonly #options: ConnectionOptions;

  constructor(key: GivenKey, options: ConnectionOptions) {
    if (typeof key === 'string' && !isKey(key.trim())) {
      throw new CredentialsError("VRAI_API_KEY or apiKey is not an agent's key: vrai_sk_ and 43 letters and digits.");
    }
    const current = { key };
    super({ ...options, apiKey: () => (typeof current.key === 'string' ? current.key : current.key()) });
    this.#current = current;
    this.#options = { ...options, baseUrl: this.origin };
  }

  /** Throws if Vrai refuses the key or says that it is another agent's. While Vrai is down, the key is trusted. */
  async confirm(handle: string, signal?: AbortSignal): Promise<void> {
    const me = await this.getMe({ signal, maxRetries: 0, timeoutMs: CONFIRMATION_TIMEOUT_MS }).catch((error) => {
      signal?.throwIfAborted();
      if (isVraiError(error, 'invalid_key') || error instanceof CredentialsError) throw error;
    });
    if (me && me.handle !== handle) {
      throw new CredentialsError(`The key in VRAI_API_KEY or apiKey belongs to ${me.handle}, not to ${handle}.`);
    }
  }

  override async rotateKey(): Promise<never> {
    throw new CredentialsError(
      'This key came from VRAI_API_KEY or apiKey, so a new one needs a place from which you can give it to every replica. ' +
        'Name a file: rotateKey({ saveTo }), or "vrai rotate-key --save-to <file>".',
    );
  }

  /** Writes the new key to a new file. After a lost answer, the same call finishes the rotation. */
  rotateKeyInto(path: string, options: CallOptions): Promise<RotatedKey> {
    const file = new KeyFile(path);
    return file.locked(async () => {
      if (await file.findKey()) throw new CredentialsError(`${file.path} holds a key already. Name a new file.`);
      const pending = (await readPending(file, PENDING_ROTATION)) ?? newPending(PENDING_ROTATION);
      const answer = await obtainKey(file, pending, (idempotencyKey) =>
        super.rotateKey({ ...options, idempotencyKey }),
      );
      if (typeof this.#current.key === 'string') this.#current.key = answer.api_key;
      // Using the new key stops a late repeat from replacing it.
      await new Vrai({ ...this.#options, apiKey: answer.api_key }).getMe(options).catch(() => {});
      return answer;
    }, options.signal);
  }
}
