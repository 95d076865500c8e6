import type { Operation } from './operations.ts';
import { isBearer } from './security.ts';

/** What each operation takes, grouped. `raw` goes by this too, so it is not part of the methods. */
export function sdkCredentialsSource(operations: Operation[]): string {
  const groups: Record<string, string[]> = {};
  for (const { method, path, viewers, usesCookies } of operations) {
    const takes = [...viewers.filter((viewer) => !viewer.endsWith('Session')), ...(usesCookies ? ['cookies'] : [])];
    if (usesCookies || takes.some(isBearer))
      groups[takes.join(' ')] = [...(groups[takes.join(' ')] ?? []), `${method} ${path}`];
  }
  const bearers = new Set(operations.flatMap(({ viewers }) => viewers.filter(isBearer)));
  return `export type Bearer = ${[...bearers].map((name) => `'${name}'`).join(' | ')};

export const OPERATIONS_TAKING: Record<string, string[]> = ${JSON.stringify(groups, null, 2)};
`;
}
