import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  createSecretKey,
  hash,
  type KeyObject,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';

/** Each use of the secret has its own name, so that a value made for one is worthless for another. */
type Purpose =
  | 'fingerprint'
  | 'api-key'
  | 'team-token'
  | 'retry'
  | 'claim'
  | 'owner-link'
  | 'session'
  | 'challenge'
  | 'oauth-state'
  | 'oauth-verifier'
  | 'oidc-nonce'
  | 'recovery'
  | 'domain'
  | 'confirmation'
  | 'signing-key'
  | 'sealing';

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Everything that is derived from `VRAI_SECRET`. Stored data depends on these exact derivations. */
export class Keyring {
  readonly #secret: KeyObject;

  constructor(secret: string) {
    this.#secret = createSecretKey(secret, 'utf8');
  }

  /** A keyed hash, 32 bytes in base64url. */
  hash(purpose: Purpose, value: string): string {
    return createHmac('sha256', this.#secret).update(`${purpose}:${value}`).digest('base64url');
  }

  /** Stored with the data, to tell whether a secret is the one that it was made with. */
  get fingerprint(): string {
    return this.hash('fingerprint', '');
  }

  /** Encrypts a secret that the server must be able to read again. */
  seal(text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.#sealingKey(), nonce);
    return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64url');
  }

  unseal(sealed: string): string {
    const bytes = Buffer.from(sealed, 'base64url');
    const decipher = createDecipheriv('aes-256-gcm', this.#sealingKey(), bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  }

  #sealingKey(): Buffer {
    return Buffer.from(this.hash('sealing', ''), 'base64url');
  }
}

/** Compares in constant time, whatever the lengths. */
export function sameSecret(a: string, b: string): boolean {
  return timingSafeEqual(hash('sha256', a, 'buffer'), hash('sha256', b, 'buffer'));
}
