import { PROOF_TYPE_VALUES } from '../generated/enums.ts';
import type { AgentCard, CardRecord, ProofType } from '../generated/schemas.ts';

//<types
export interface AgentPolicy {
  capability?: string;
  protocol?: AgentCard['endpoints'][number]['protocol'];
  min_score?: number;
  proofs?: ProofType[];
  online?: boolean;
  card_digest?: string;
}

export type RejectionReason =
  | 'not_found'
  | 'lookup_failed'
  | 'not_claimed'
  | 'suspended'
  | 'score_too_low'
  | 'proof_missing'
  | 'offline'
  | 'no_card'
  | 'card_corrupt'
  | 'card_not_active'
  | 'card_changed'
  | 'capability_missing'
  | 'protocol_missing';

export interface PolicyVerdict {
  ok: boolean;
  reasons: RejectionReason[];
  agent_id: string | null;
  handle: string | null;
  card: CardRecord | null;
}
//types>

const isText = (value: unknown): boolean => typeof value === 'string' && value.trim() !== '';

const EXPECTED: Record<keyof AgentPolicy, [description: string, fits: (value: unknown) => boolean]> = {
  capability: ['the id of a capability', isText],
  protocol: ['the name of a protocol', isText],
  min_score: ['a whole number, 0 or more', (value) => Number.isInteger(value) && Number(value) >= 0],
  proofs: [
    'a list of proof types: github, wallet, domain or erc8004',
    (value) => Array.isArray(value) && value.every((type) => PROOF_TYPE_VALUES.includes(type)),
  ],
  online: ['true or false', (value) => typeof value === 'boolean'],
  card_digest: ['64 hexadecimal digits in lower case', (value) => /^[0-9a-f]{64}$/.test(String(value))],
};

/** A misspelt key or an empty value would otherwise require nothing, and so let every agent through. */
export function assertPolicy(policy: AgentPolicy): void {
  if (Object.prototype.toString.call(policy) !== '[object Object]') throw new TypeError('A policy must be an object.');
  for (const [key, value] of Object.entries(policy)) {
    if (!Object.hasOwn(EXPECTED, key)) {
      throw new TypeError(`A policy has no key ${JSON.stringify(key)}. It has ${Object.keys(EXPECTED).join(', ')}.`);
    }
    const [description, fits] = EXPECTED[key as keyof AgentPolicy];
    if (value !== undefined && !fits(value)) throw new TypeError(`The policy's ${key} must be ${description}.`);
  }
}
