import type { CheckIn, Notice } from '../generated/schemas.ts';

/** The skill's script prints the same words. */
const WARNINGS: Partial<Record<Notice['code'], string>> = {
  recovery_pending: "Somebody is recovering the owner's account. Tell the owner now, who can cancel that.",
  key_expiring: 'This key was replaced, and ends within 10 minutes. If that was not you, tell the owner.',
};

/** A fixed line for each notice that may mean a takeover, and so cannot wait until somebody reads the answer. */
export function urgentWarnings({ notices }: CheckIn): string[] {
  return notices.flatMap(({ code }) => (WARNINGS[code] ? `${code}: ${WARNINGS[code]}` : []));
}
