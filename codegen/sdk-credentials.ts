import type { Operation } from './operations.ts';
import { ANONYMOUS } from './security.ts';

/** For each credential, the operations that take it. `raw` goes by this too, so it is not part of the methods. */
export function sdkCredentialsSource(operations: Operation[]): string {
  const takers: Record<string, string[]> = {};
  for (const { method, path, viewers, usesCookies } of operations) {
    const bearers = viewers.filter((viewer) => viewer !== ANONYMOUS && viewer !== 'ownerSession');
    for (const credential of usesCookies ? [...bearers, 'cookies'] : bearers) {
      takers[credential] = [...(takers[credential] ?? []), `${method} ${path}`];
    }
  }
  const credentials = Object.keys(takers).map((name) => `'${name}'`);
  return `export type Credential = ${credentials.join(' | ')};

export const OPERATIONS_TAKING: Record<Credential, string[]> = ${JSON.stringify(takers, null, 2)};
`;
}
