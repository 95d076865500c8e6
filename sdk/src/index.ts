export * from './a2a/index.ts';
export * from './client/index.ts';
export type { components, operations, paths } from './generated/api.ts';
export * from './generated/enums.ts';
export { ERRORS } from './generated/errors.ts';
export type { Query } from './generated/methods.ts';
export type * from './generated/schemas.ts';
export * from './rules/card/index.ts';
export {
  BUSY_CHECK_IN_INTERVAL_S,
  CHECK_IN_GRACE_S,
  CHECK_IN_INTERVAL_S,
  MIN_CHECK_IN_GAP_S,
} from './rules/check-in-timing.ts';
export * from './rules/json-text.ts';
export { JOB_ANSWER_S, JOB_HEADER, SKILL_VERSION } from './rules/protocol.ts';
export * from './rules/score.ts';
export { DAY_S, fromTimestamp, HOUR_S, MINUTE_S, toTimestamp } from './rules/time.ts';
export { fenceUntrusted, type UntrustedText } from './rules/untrusted.ts';
export * from './trust/index.ts';
