import { isRecord } from '../json.ts';

const AUDIT_STATUS_ALIASES = [
  ['unverified', 'none'],
  ['verified', 'passed'],
  ['unreviewed', 'pending'],
] as const;

/** A copy with an alias in `trust.auditStatus` resolved. Unchanged parts are shared, not cloned. */
export function normalizeCard(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const { trust } = value;
  if (!isRecord(trust)) return { ...value };
  const resolved = AUDIT_STATUS_ALIASES.find(([alias]) => alias === trust.auditStatus)?.[1];
  return resolved ? { ...value, trust: { ...trust, auditStatus: resolved } } : { ...value };
}
