// The rules that the server and the site share with the SDK. They bundle this entry; the package does not export it.

export { originFolder } from './client/origin.ts';
export { allOf } from './client/pagination.ts';
export { fleetCsv } from './fleet/csv.ts';
export { fleetRow } from './fleet/row.ts';
export { isThisMachine, type Proxies, proxiesIn, proxyFor, proxyUrl } from './proxy/choose.ts';
export { agentRef } from './rules/agent-ref.ts';
export { normalizeCard } from './rules/card/normalize.ts';
export { cardField } from './rules/card/problem.ts';
export { shownPath } from './rules/card/shown-key.ts';
export { firstCardProblem } from './rules/card/validate.ts';
export { withText } from './rules/card-summary.ts';
export {
  type CheckInVerdict,
  type CountedCheckIn,
  deadlineAfter,
  excusedDeadlineAfter,
  judgeCheckIn,
} from './rules/check-in-timing.ts';
export { firstLossInParsing } from './rules/exact-json.ts';
export { errorSegments, formatPath } from './rules/field-path.ts';
export { isRecord } from './rules/json.ts';
export {
  ATTESTATION_TYPE,
  IDENTITY_TOKEN_TYPE,
  JOB_TOKEN_LIFETIME_S,
  JOB_TOKEN_TYPE,
  LONGEST_TOKEN_LIFETIME_S,
} from './rules/protocol.ts';
export { dayOf } from './rules/time.ts';
export { parseUrl } from './rules/url.ts';
export * from './rules/windows.ts';
export { audienceOrigin } from './trust/audience.ts';
export { findCard } from './trust/check.ts';
