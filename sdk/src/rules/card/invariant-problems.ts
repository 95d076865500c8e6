import validSemver from 'semver/functions/valid.js';
import { isRecord, type JsonRecord } from '../json.ts';
import { addressFault } from './address.ts';
import { type CardProblem, problemAt } from './problem.ts';
import { VERSION_MESSAGE } from './schema-problems.ts';

/** The rules that JSON Schema cannot state. Values of the wrong type are left to the schema. */
export function invariantProblems(card: unknown): CardProblem[] {
  if (!isRecord(card)) return [];
  return [...versionProblems(card), ...repeatedCapabilities(card), ...addressProblems(card)];
}

function versionProblems({ version }: JsonRecord): CardProblem[] {
  if (typeof version !== 'string' || validSemver(version) !== null) return [];
  return [problemAt(['version'], 'invalid_field', VERSION_MESSAGE)];
}

function repeatedCapabilities({ capabilities }: JsonRecord): CardProblem[] {
  const firstUse = new Map<string, number>();
  return recordsIn(capabilities).flatMap(({ id }, index) => {
    if (typeof id !== 'string') return [];
    if (!firstUse.has(id)) {
      firstUse.set(id, index);
      return [];
    }
    const message = `Must be unique, but capabilities[${firstUse.get(id)}] has the same id.`;
    return problemAt(['capabilities', index, 'id'], 'invalid_field', message);
  });
}

function addressProblems({ endpoints }: JsonRecord): CardProblem[] {
  return recordsIn(endpoints).flatMap(({ url, protocol }, index) => {
    const fault = typeof url === 'string' && url !== '' && addressFault(url, protocol);
    return fault ? problemAt(['endpoints', index, 'url'], 'invalid_field', fault) : [];
  });
}

/** Keeps indexes true by standing an empty object in for an item of another type. */
function recordsIn(list: unknown): JsonRecord[] {
  return Array.isArray(list) ? list.map((item) => (isRecord(item) ? item : {})) : [];
}
