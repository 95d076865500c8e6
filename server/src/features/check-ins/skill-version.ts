import { type CheckIn, DAY_S, SKILL_VERSION } from '@vrai/sdk';
import semver from 'semver';

const OLD_MAJOR_GRACE_S = 30 * DAY_S;

interface Release {
  version: string;
  majorReleasedAt: number;
}

// Version 1 is the first major, so no older one has a grace period. Set the date when releasing the next.
const CURRENT: Release = { version: SKILL_VERSION, majorReleasedAt: 0 };

export function isOutdated(reported: string): boolean {
  return reported !== CURRENT.version && semver.lt(reported, CURRENT.version);
}

export function skillStatus(
  reported: string,
  now: number,
  { version, majorReleasedAt }: Release = CURRENT,
): CheckIn['skill'] {
  const olderMajor = Number.parseInt(reported, 10) < Number.parseInt(version, 10);
  return { version, update_required: olderMajor && now >= majorReleasedAt + OLD_MAJOR_GRACE_S };
}
