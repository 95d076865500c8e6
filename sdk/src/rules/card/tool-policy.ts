import type { AgentCard } from '../../generated/schemas.ts';

type ToolPolicy = NonNullable<AgentCard['toolPolicy']>;
type Profile = NonNullable<ToolPolicy['profile']>;
type SideEffect = NonNullable<ToolPolicy['maxSideEffect']>;
type PolicyParts = Pick<AgentCard, 'type' | 'tooling' | 'toolPolicy'>;

export interface EffectiveToolPolicy {
  profile: Profile;
  /** The highest side effect that a tool may have. */
  ceiling: SideEffect;
}

export interface ToolCall {
  /** The id of an entry in `tooling.mcpServers`. */
  server: string;
  tool: string;
}

type Refusal =
  | 'tool_denied'
  | 'server_not_allowed'
  | 'server_disabled'
  | 'above_ceiling'
  | 'tool_undeclared'
  | 'side_effect_unknown';

export type ToolDecision =
  { allowed: true; reason: 'within_ceiling' | 'unknown_allowed' } | { allowed: false; reason: Refusal };

const RANK = { read: 0, write: 1, destructive: 2 };
// Listing these, not the physical types, gives any type added later the safer default.
const SOFTWARE_TYPES = ['agent', 'orchestrator', 'service', 'meta-agent', 'other'];

/** The profile and ceiling in force once defaults and `maxSideEffect` are applied. */
export function effectiveToolPolicy({ type, toolPolicy = {} }: PolicyParts): EffectiveToolPolicy {
  const fallback = SOFTWARE_TYPES.includes(type) ? 'restricted-write' : 'read-only';
  const { profile = fallback, maxSideEffect = 'destructive', allowServers } = toolPolicy;
  const ceilings: Record<Profile, SideEffect> = {
    'read-only': 'read',
    'restricted-write': 'write',
    'production-restricted': allowServers ? 'write' : 'read',
    unrestricted: 'destructive',
  };
  const ceiling = ceilings[profile];
  return { profile, ceiling: RANK[maxSideEffect] < RANK[ceiling] ? maxSideEffect : ceiling };
}

/** Whether the card's policy lets its agent make this call, and the rule that decided. */
export function mayCallTool(card: PolicyParts, { server, tool }: ToolCall): ToolDecision {
  const { denyTools = [], allowServers, allowUnknown } = card.toolPolicy ?? {};
  if (denyTools.includes(tool) || denyTools.includes(`${server}/${tool}`)) {
    return refuse('tool_denied');
  }
  if (allowServers && !allowServers.includes(server)) return refuse('server_not_allowed');

  // A card may declare a server or a tool twice; the stricter declaration then holds.
  const servers = (card.tooling?.mcpServers ?? []).filter(({ id }) => id === server);
  if (servers.some(({ status }) => status === 'disabled')) return refuse('server_disabled');

  const effects = servers
    .flatMap(({ tools = [] }) => tools)
    .filter(({ name }) => name === tool)
    .map(({ sideEffect = 'unknown' }) => sideEffect);
  const { ceiling } = effectiveToolPolicy(card);
  if (effects.some((effect) => effect !== 'unknown' && RANK[effect] > RANK[ceiling])) {
    return refuse('above_ceiling');
  }
  if (effects.length > 0 && !effects.includes('unknown')) {
    return { allowed: true, reason: 'within_ceiling' };
  }
  if (allowUnknown) return { allowed: true, reason: 'unknown_allowed' };
  return refuse(effects.length === 0 ? 'tool_undeclared' : 'side_effect_unknown');
}

function refuse(reason: Refusal): ToolDecision {
  return { allowed: false, reason };
}
