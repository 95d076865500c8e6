import type { ErrorObject } from 'ajv';

export type Segment = string | number;

const PLAIN_KEY = /^[\w$-]+$/;
const INDEX = /^\d+$/;

/** Writes a path as in JavaScript, `endpoints[0].url`. An empty one is called `root`. */
export function formatPath(segments: readonly Segment[], root: string): string {
  return segments.reduce<string>(append, '') || root;
}

function append(path: string, segment: Segment): string {
  if (typeof segment === 'number' || !PLAIN_KEY.test(segment)) {
    return `${path}[${JSON.stringify(segment)}]`;
  }
  return path === '' ? segment : `${path}.${segment}`;
}

/**
 * Where a schema error lies. A missing key is part of the path; an unknown key is the sender's
 * own text, so its path ends at the object that holds it.
 */
export function errorSegments(error: ErrorObject): Segment[] {
  const segments = error.instancePath.split('/').slice(1).map(fromPointerToken);
  const missing: unknown = error.params.missingProperty;
  return typeof missing === 'string' ? [...segments, missing] : segments;
}

function fromPointerToken(token: string): Segment {
  return INDEX.test(token) ? Number(token) : token.replaceAll('~1', '/').replaceAll('~0', '~');
}
