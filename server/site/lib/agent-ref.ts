import type { Explanations } from './errors.ts';

/** A handle or an id as people type it: handles are lower case, and ids upper case after their prefix. */
export function agentRef(typed: string): string {
  const lower = typed.replace(/^@/, '').toLowerCase();
  return lower.startsWith('agt_') ? `agt_${lower.slice(4).toUpperCase()}` : lower;
}

const NOT_FOUND = 'No agent has that handle.';
export const NO_SUCH_AGENT: Explanations = { not_found: NOT_FOUND, invalid_field: NOT_FOUND };
