/** A handle or an id as people type it: handles are lower case, and ids upper case after their prefix. */
export function agentRef(typed: string): string {
  const lower = typed.trim().replace(/^@/, '').toLowerCase();
  return lower.startsWith('agt_') ? `agt_${lower.slice(4).toUpperCase()}` : lower;
}
