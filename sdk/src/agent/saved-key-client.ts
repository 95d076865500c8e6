import { hash } from 'node:crypto';
import { CredentialsError, isVraiError } from '../client/errors.ts';
import { type CallOptions, type ClientOptions, Vrai } from '../client/index.ts';
import type { RegisterRequest, RotatedKey } from '../generated/schemas.ts';
import { type AgentFolder, LAST_CHECK_IN, NEXT_CHECK_IN } from './folder.ts';
import { keyIn } from './key.ts';
import {
  catchUpDetails,
  isFinalRefusal,
  newPending,
  obtainKey,
  PENDING_REGISTRATION,
  PENDING_ROTATION,
  type Pending,
  readPending,
} from './pending.ts';

const PRIVATE_REGISTRY =
  'This registry is private, so agents cannot register. Enrol the agent with "vrai enroll", and put its key in VRAI_API_KEY.';

export type ConnectionOptions = Omit<ClientOptions, 'apiKey' | 'operatorToken'>;

/** A client that reads its key from disk for each call, so it follows a rotation by any process, and saves every new key. */
export class SavedKeyClient extends Vrai {
  readonly #folder: AgentFolder;
  readonly #options: ConnectionOptions;

  constructor(folder: AgentFolder, options: ConnectionOptions) {
    super({ ...options, apiKey: () => folder.key() });
    this.#folder = folder;
    this.#options = { ...options, baseUrl: this.origin };
  }

  /** Replaces the key and saves the new one. An earlier rotation that was interrupted is finished instead. */
  override rotateKey(options: CallOptions = {}): Promise<RotatedKey> {
    return this.#folder.locked(
      async () => this.#rotate((await this.pendingRotation()) ?? newPending(PENDING_ROTATION), options),
      options.signal,
    );
  }

  /** Finishes a rotation whose answer was lost. A failure is returned, not thrown: the old key may still work. */
  async finishRotation(signal?: AbortSignal): Promise<{ error: unknown } | undefined> {
    try {
      if (!(await this.pendingRotation())) return;
      await this.#folder.locked(async () => {
        const pending = await this.pendingRotation();
        if (pending) await this.#rotate(pending, { signal, maxRetries: 0 });
      }, signal);
    } catch (error) {
      signal?.throwIfAborted();
      return { error };
    }
  }

  pendingRotation(): Promise<Pending | undefined> {
    return readPending(this.#folder, PENDING_ROTATION);
  }

  /** Registers, unless a key is saved that Vrai does not refuse. Tells whether it registered. */
  async ensureRegistered(body: RegisterRequest, signal?: AbortSignal): Promise<boolean> {
    await this.finishRotation(signal);
    const oldKey = await this.#folder.findKey();
    const refusal = oldKey && (await this.#tryKey(signal));
    if (oldKey && !refusal) return false;

    return this.#folder.locked(async () => {
      if ((await this.#folder.findKey()) !== oldKey) return false;
      // The agent may have been deleted, or the server may be running on the wrong database for now.
      if (oldKey) await this.#keepCopy(oldKey);
      await this.#register(body, signal).catch((error) => {
        if (isVraiError(error, 'forbidden')) throw refusal || new CredentialsError(PRIVATE_REGISTRY, { cause: error });
        throw refusal && isVraiError(error, 'handle_unavailable') ? refusal : error;
      });
      // Any of these was left by an earlier agent with this handle. The new key is saved whether or not they go.
      await this.#folder.remove(PENDING_ROTATION, LAST_CHECK_IN, NEXT_CHECK_IN).catch(() => {});
      return true;
    }, signal);
  }

  /** Saves a key from elsewhere, once Vrai has confirmed that it is this agent's. */
  async adoptKey(text: string, signal?: AbortSignal): Promise<void> {
    const apiKey = keyIn(text);
    if (!apiKey) throw new CredentialsError('That is not a key. A key is vrai_sk_ and 43 letters and digits.');
    const { handle } = await new Vrai({ ...this.#options, apiKey }).getMe({ signal });
    if (handle !== this.#folder.handle) {
      throw new CredentialsError(`That key belongs to ${handle}, not to ${this.#folder.handle}. Nothing was saved.`);
    }
    await this.#folder.locked(async () => {
      // A key that was rotated minutes ago still passes the check above, and must not cost the one that replaced it.
      const oldKey = await this.#folder.findKey().catch(() => undefined);
      if (oldKey && oldKey !== apiKey) await this.#keepCopy(oldKey);
      await this.#folder.remove(PENDING_REGISTRATION, PENDING_ROTATION);
      await this.#folder.saveKey(apiKey);
    }, signal);
  }

  async #register(body: RegisterRequest, signal?: AbortSignal): Promise<void> {
    const send = async (pending: Pending): Promise<void> => {
      await obtainKey(this.#folder, pending, (idempotencyKey) =>
        this.register(pending.body ?? body, { idempotencyKey, signal }),
      );
      await this.#tryKey(signal);
    };
    const earlier = await readPending(this.#folder, PENDING_REGISTRATION);
    if (!earlier) return send(newPending(PENDING_REGISTRATION, body));

    try {
      await send(earlier);
    } catch (error) {
      if (!isFinalRefusal(error)) throw error;
      return send(newPending(PENDING_REGISTRATION, body));
    }
    await catchUpDetails(this, earlier, body, { signal });
  }

  async #rotate(pending: Pending, options: CallOptions): Promise<RotatedKey> {
    const answer = await obtainKey(this.#folder, pending, (idempotencyKey) =>
      super.rotateKey({ ...options, idempotencyKey }),
    );
    await this.#tryKey(options.signal);
    return answer;
  }

  #keepCopy(key: string): Promise<void> {
    // Named by a hash, so that trying again with the same key adds no file.
    return this.#folder.saveKey(key, `credentials.old-${hash('sha256', key).slice(0, 8)}`);
  }

  /** Gives Vrai's refusal of the saved key, if any. Using a new key also stops a late repeat from replacing it. */
  async #tryKey(signal?: AbortSignal): Promise<Error | undefined> {
    try {
      await this.getMe({ signal, maxRetries: 0 });
    } catch (error) {
      signal?.throwIfAborted();
      if (isVraiError(error, 'invalid_key')) return error;
    }
  }
}
