import { isText, type Reader } from './reader.ts';
import { nearestVersion } from './version.ts';

/** The Agent Card schema's limits, in characters. A test holds them to the schema. */
export const LONGEST = {
  name: 128,
  description: 2048,
  capabilityId: 128,
  capabilityName: 128,
  capabilityDescription: 1024,
  endpointName: 64,
};

/** Cuts between characters, never through a surrogate pair. */
export function cut(text: string, longest: number): string {
  return [...text].slice(0, longest).join('');
}

export function fitText(source: Reader, key: string, longest: number): string | undefined {
  const text = source.text(key);
  if (text === undefined) return undefined;
  const fitted = cut(text, longest);
  if (fitted !== text) source.warn(key, `cut to ${longest} characters.`);
  return fitted;
}

/** Stands a value in for a missing one, and says so. */
export function standIn(source: Reader, key: string, origin: string, value: string): string {
  source.warn(key, `missing, so it is taken from the ${origin}.`);
  return value;
}

/** An id made from a name; empty when the name has no Latin letters or digits. */
export function slug(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return cut((plain.match(/[a-z\d]+/g) ?? []).join('-'), LONGEST.capabilityId);
}

/** Adds a capability's id to those taken, with a number after it if it is among them already. */
export function takeId(wanted: string, firstNumber: number, taken: Set<string>): string {
  let id = wanted;
  for (let number = firstNumber; taken.has(id); number++) {
    const suffix = `-${number}`;
    id = cut(wanted, LONGEST.capabilityId - suffix.length) + suffix;
  }
  taken.add(id);
  return id;
}

export function fitVersion(source: Reader): string {
  const given = source.raw('version');
  const version = nearestVersion(isText(given) || typeof given === 'number' ? String(given) : '') ?? '0.0.0';
  if (version !== given) {
    source.warn('version', `not given as MAJOR.MINOR.PATCH, so it becomes ${version}.`);
  }
  return version;
}
