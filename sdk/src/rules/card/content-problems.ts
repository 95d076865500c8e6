import type { Segment } from '../field-path.ts';
import { childrenOf } from '../json.ts';
import { inspectMember, type Surroundings } from './credentials.ts';
import { type CardProblem, holdsSchema, problemAt } from './problem.ts';
import { shownKey } from './shown-key.ts';

/** How deep objects and arrays may nest in a request body, and so in a card. */
const MAX_DEPTH = 32;

const CREDENTIAL_MESSAGE =
  'Looks like a credential. Remove it, and replace it if it was real: a card names the auth type or a secretRef, never the secret.';
const LONE_SURROGATE = /\p{Cs}/u;

/** Looks at every key and value, free-form ones too, for credentials and what cannot be stored. */
export function* contentProblems(
  holder: unknown,
  path: Segment[] = [],
  around: Surroundings = { kind: undefined, inSchema: false },
): Generator<CardProblem> {
  for (const [key, value] of childrenOf(holder)) {
    const at = [...path, typeof key === 'string' ? shownKey(key) : key];
    const fault = storageFault(key, at) ?? storageFault(value, at);
    if (fault) yield problemAt(at, 'invalid_field', fault);

    const { isCredential, kind } = inspectMember(holder, key, value, around);
    if (isCredential) {
      yield problemAt(at, 'credential_in_card', CREDENTIAL_MESSAGE);
    } else if (typeof value === 'object' && at.length < MAX_DEPTH) {
      // The schema's own identity.credentials holds public attestations.
      const isAttestations = path.length === 1 && path[0] === 'identity' && key === 'credentials';
      const inSchema = around.inSchema || holdsSchema(key) || key === 'scopes';
      yield* contentProblems(value, at, { kind: isAttestations ? undefined : kind, inSchema });
    }
  }
}

function storageFault(value: unknown, at: Segment[]): string | undefined {
  if (typeof value === 'string' && (value.includes('\0') || LONE_SURROGATE.test(value))) {
    return 'Must hold neither a NUL character nor half of a surrogate pair.';
  }
  // JSON.parse reads 1e999 as Infinity, which has no canonical form.
  if (typeof value === 'number' && !Number.isFinite(value)) return 'Must be a finite number.';
  if (typeof value === 'object' && value !== null && at.length >= MAX_DEPTH) {
    return `Must not be nested more than ${MAX_DEPTH} levels deep.`;
  }
  return undefined;
}
