export { Agent, type AgentOptions, type OpenOptions, type RotateOptions } from './agent/agent.ts';
export type { Clock } from './agent/clock.ts';
export { savedHandles } from './agent/folder.ts';
export type { PresenceOptions } from './agent/presence.ts';
export type { CheckInResult } from './agent/replicas.ts';
export type { RunOptions } from './agent/run.ts';
export type { WaitOptions } from './agent/wait-for-claim.ts';
export * from './index.ts';
export { type InstalledSkill, installSkill, SkillRefusedError } from './skill/install.ts';
