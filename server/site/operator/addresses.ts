/** The console keeps its place in the address, so its pages are plain links that survive a reload. */
export function consoleAddress(tab: string, values: Record<string, string> = {}): string {
  return `/operator?${new URLSearchParams({ tab, ...values })}`;
}

export const agentAddress = (agent: string): string => consoleAddress('Agents', { inspect: agent });

export const ownerAddress = (ownerId: string): string => consoleAddress('Owners', { owner: ownerId });
