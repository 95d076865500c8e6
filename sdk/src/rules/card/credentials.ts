import type { Segment } from '../field-path.ts';
import { childrenOf, isRecord, type JsonRecord } from '../json.ts';
import { isStandIn, looksGenerated, readsAsWords, type SecretKind, secretKindOf } from './credential-names.ts';
import { containsCredential } from './credential-text.ts';

export interface Surroundings {
  /** The kind of secret that the enclosing key announced. */
  kind: SecretKind | undefined;
  /** In an input or output schema, or among OAuth scopes, a key names something and holds no value. */
  inSchema: boolean;
}

interface Finding {
  isCredential: boolean;
  kind: SecretKind | undefined;
}

const MARKER = '[redacted]';
const VALUE_KEY = /^(?:value|key|pass|pwd|default|const)$/;
const DESCRIBING_KEY =
  /^(?:type|\$ref|description|required|in|header|scheme|list|env|secretRef|tokenUrl|scopes|symbol|address)$|SecurityScheme$/;
const AUTH_SCHEME = /^(?:bearer|basic|token|apikey) +/i;
const PLAIN_URL = /^https?:\/\/\S+$/;

/** Judges one member of an object or array by its key, its value and where it stands. */
export function inspectMember(holder: unknown, key: Segment, value: unknown, around: Surroundings): Finding {
  const named = typeof key === 'string' ? secretKindOf(key) : undefined;
  const inherits = typeof key === 'number' || VALUE_KEY.test(key);
  const kind = named ?? (inherits ? around.kind : undefined);

  if (showsCredential(key) || showsCredential(value) || isPrivateJwkPart(holder, key)) {
    return { isCredential: true, kind };
  }
  if (kind === undefined) return { isCredential: false, kind };

  const isPresetPassword = kind === 'password' && !named && typeof key === 'string';
  if (around.inSchema && !isPresetPassword) {
    const isGenerated = typeof value === 'string' && !/\s/.test(value) && looksGenerated(value);
    return { isCredential: isGenerated && isSecret(value, kind), kind };
  }
  if (isRecord(value)) return { isCredential: named !== undefined && !describes(value), kind };
  return { isCredential: isSecret(value, kind), kind };
}

function showsCredential(value: unknown): boolean {
  return typeof value === 'string' && containsCredential(value);
}

function isPrivateJwkPart(holder: unknown, key: Segment): boolean {
  return (key === 'd' || key === 'k') && isRecord(holder) && typeof holder.kty === 'string';
}

/** Whether an object under a name like `apiKey` tells about the secret instead of holding it. */
function describes(value: JsonRecord): boolean {
  const keys = Object.keys(value);
  return keys.length === 0 || keys.some((key) => DESCRIBING_KEY.test(key));
}

function isSecret(value: unknown, kind: SecretKind): boolean {
  if (typeof value === 'number') return kind === 'password';
  if (typeof value !== 'string') return false;
  const text = value.trim().replace(AUTH_SCHEME, '');
  if (isStandIn(text, kind)) return false;
  if (kind === 'password') return true;
  const isProse = text.includes(' ') && !text.includes('=') && readsAsWords(text);
  return !isProse && !PLAIN_URL.test(text);
}

export interface Redaction<T> {
  value: T;
  /** Where something was taken out. A key in them may itself be a credential. */
  places: Segment[][];
}

/** A deep copy in which credential-shaped keys are gone, and each other credential is replaced whole by a marker. */
export function redactCredentials<T>(value: T): Redaction<T> {
  if (showsCredential(value)) return { value: MARKER as T, places: [[]] };
  const places: Segment[][] = [];
  return { value: redact(value, undefined, [], places) as T, places };
}

export function withoutCredentials<T>(value: T): T {
  return redactCredentials(value).value;
}

function redact(holder: unknown, enclosing: SecretKind | undefined, path: Segment[], places: Segment[][]): unknown {
  if (!Array.isArray(holder) && !isRecord(holder)) return holder;
  // An event's `inputs` are real values, so nothing here counts as a schema.
  const around = { kind: enclosing, inSchema: false };
  const kept = childrenOf(holder).flatMap(([key, value]): [Segment, unknown][] => {
    const at = [...path, key];
    const { isCredential, kind } = inspectMember(holder, key, value, around);
    if (!isCredential && !isNamedForSecret(key, value)) return [[key, redact(value, kind, at, places)]];
    places.push(at);
    const keyGoes = typeof key === 'string' && (secretKindOf(key) !== undefined || showsCredential(key));
    return keyGoes ? [] : [[key, MARKER]];
  });
  return Array.isArray(holder) ? kept.map(([, value]) => value) : Object.fromEntries(kept);
}

/** A refused card can be corrected and a stored event cannot, so here the name alone is enough. */
function isNamedForSecret(key: Segment, value: unknown): boolean {
  const kind = typeof key === 'string' ? secretKindOf(key) : undefined;
  const isCountOrFlag = typeof value === 'number' || typeof value === 'boolean';
  return (kind === 'password' || kind === 'key') && !isCountOrFlag;
}
