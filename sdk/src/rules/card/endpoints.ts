import type { AgentCard } from '../../generated/schemas.ts';

export type Endpoint = AgentCard['endpoints'][number];

/** Those of one protocol, the preferred first. */
export function endpointsFor<One extends Endpoint>(protocol: Endpoint['protocol'], endpoints: One[]): One[] {
  return endpoints.filter((one) => one.protocol === protocol).sort((a, b) => (a.priority ?? 1) - (b.priority ?? 1));
}

/** A2A and MCP say only how to sign in, so an endpoint's privacy follows from that. */
export function privacyFor(auth: Endpoint['auth']): Endpoint['privacy'] {
  return auth === 'none' ? 'public' : 'authenticated';
}
