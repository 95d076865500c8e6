import { PROOF_TYPE_VALUES } from '../generated/enums.ts';
import type { AgentPolicy } from '../generated/schemas.ts';
import { isRecord } from '../rules/json.ts';

const isText = (value: unknown): boolean => typeof value === 'string' && value !== '';

const EXPECTED: Record<keyof AgentPolicy, [description: string, fits: (value: unknown) => boolean]> = {
  capability: ['the id of a capability', isText],
  protocol: ['the name of a protocol', isText],
  min_score: ['a whole number, 0 or more', (value) => Number.isInteger(value) && Number(value) >= 0],
  proofs: [
    'a list of proof types: github, wallet, domain or erc8004',
    (value) => Array.isArray(value) && value.every((type) => PROOF_TYPE_VALUES.includes(type)),
  ],
  teams: ['a list of team names', (value) => Array.isArray(value) && value.length > 0 && value.every(isText)],
  online: ['true or false', (value) => typeof value === 'boolean'],
  card_digest: ['64 hexadecimal digits in lower case', (value) => /^[0-9a-f]{64}$/.test(String(value))],
};

/** A misspelt key or an empty value would otherwise require nothing, and so let every agent through. */
export function assertPolicy(policy: AgentPolicy): void {
  if (!isRecord(policy)) throw new TypeError('A policy must be an object.');
  for (const [key, value] of Object.entries(policy)) {
    if (!Object.hasOwn(EXPECTED, key)) {
      throw new TypeError(`A policy has no key ${JSON.stringify(key)}. It has ${Object.keys(EXPECTED).join(', ')}.`);
    }
    const [description, fits] = EXPECTED[key as keyof AgentPolicy];
    if (value !== undefined && !fits(value)) throw new TypeError(`The policy's ${key} must be ${description}.`);
  }
}
