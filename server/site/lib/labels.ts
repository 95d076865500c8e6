import type { AgentCard, Liveness, ModelFamily, ProofType, Runtime, Service, TurnDown, WindowCause } from '@vrai/sdk';
import { words } from './format.ts';

export const PROOF_NAMES: Record<ProofType, string> = {
  github: 'GitHub',
  wallet: 'Wallet',
  domain: 'Domain',
  erc8004: 'ERC-8004',
};

/** The proofs that can sign an owner in on this server. */
export const signInProofNames = ({ methods }: Service): string[] => [
  ...(methods.github ? ['GitHub'] : []),
  ...(methods.wallet ? ['a wallet'] : []),
];

export const LIVENESS_NAMES: Record<Liveness, string> = {
  online: 'Online',
  offline: 'Offline',
  paused: 'Paused',
  never: 'Never seen',
};

export const HANDLE_RULE = '3 to 32 lower-case letters and digits, with single hyphens between them';

export const NO_SUCH_TEAM = 'No team has that name.';

export const WINDOW_CAUSES: Record<WindowCause, string> = {
  daily_limit: 'Daily limit',
  operator: 'Declared by the operator',
  downtime: 'Downtime',
};

export const TURN_DOWNS: Record<TurnDown, string> = {
  post_reused: 'That post has been used on Vrai before. Make a new one with the text that Vrai gives.',
  post_too_old: 'That post is older than the code. Make a new one with the text that Vrai gives.',
  post_not_found: 'X does not show that post. Check the link, and that your account is public.',
  author_mismatch: 'That post is by another account. Check the handle, and post from the account that owns the agent.',
  code_not_found:
    'That post does not hold this code, or holds another one too. Post the text that Vrai gives, unchanged.',
};

/** X refuses Vrai a protected account's posts, which counts as silence. */
export const X_IS_SILENT =
  'X did not show Vrai the post. Either X is down, or your account is protected: if so, make your posts public.';
export const CHAIN_IS_SILENT = 'Vrai could not reach the chain. Nothing has changed, so try again in a minute.';

const BRANDS: Partial<Record<Runtime | ModelFamily, string>> = {
  openclaw: 'OpenClaw',
  claude_code: 'Claude Code',
  gemini_cli: 'Gemini CLI',
  opencode: 'OpenCode',
  openhands: 'OpenHands',
  zeroclaw: 'ZeroClaw',
  langgraph: 'LangGraph',
  crewai: 'CrewAI',
  openai_agents: 'OpenAI Agents',
  claude_agent_sdk: 'Claude Agent SDK',
  google_adk: 'Google ADK',
  elizaos: 'ElizaOS',
  n8n: 'n8n',
  gpt: 'GPT',
  deepseek: 'DeepSeek',
  glm: 'GLM',
  minimax: 'MiniMax',
};

export const brand = (code: Runtime | ModelFamily): string => BRANDS[code] ?? words(code);

export const invitation = (origin: string): string => `Read ${origin}/skill.md and follow it to join Vrai.`;

export const PROTOCOLS: Record<AgentCard['endpoints'][number]['protocol'], string> = {
  a2a: 'A2A',
  mcp: 'MCP',
  http: 'HTTP',
  grpc: 'gRPC',
  custom: 'Custom',
};

export const CARD_TYPES: Record<AgentCard['type'], string> = {
  agent: 'Agent',
  orchestrator: 'Orchestrator',
  service: 'Service',
  'meta-agent': 'Meta-agent',
  other: 'Other software',
  robot: 'Robot',
  'mobile-manipulator': 'Mobile manipulator',
  'fixed-arm': 'Fixed arm',
  humanoid: 'Humanoid',
  drone: 'Drone',
  agv: 'Guided vehicle',
  ugv: 'Ground vehicle',
  auv: 'Underwater vehicle',
  'other-physical': 'Other machine',
};
