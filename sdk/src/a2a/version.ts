import validSemver from 'semver/functions/valid.js';

const LONGEST_VERSION = 256;
const CARD_VERSION = /^\d+\.\d+\.\d+(?:-[a-z\d.]+)?$/i;
const COMMIT = /^(?=.*[a-f])[\da-f]{7,40}$/i;
const EPOCH = /^\d+[!:]/;
const DATE = /^(\d{4})[-/](\d\d?)(?:[-/](\d\d?))?(?:T.*)?\b/;
// Numbers past the third, as in 1.2.3.4, have no place.
const NUMBERS = /(?<![a-z\d])v?(\d+)(?:[._](\d+))?(?:[._](\d+))?(?:\.\d+)*(.*)/is;
// These follow a release or merely label it, so they must not sort before it as a pre-release would.
const NOT_EARLIER = /^(?:post|p|patch|r|rev|sp|build|final|ga|release|stable|lts|x)$/i;
const COMMITS_SINCE_TAG = /^-\d+-g[\da-f]+/;
const PYTHON_STAGES = new Map([
  ['a', 'alpha'],
  ['b', 'beta'],
  ['c', 'rc'],
  // Python puts it before "alpha", and only a number sorts there.
  ['dev', '0.dev'],
]);

/** The semantic version nearest to one in the spelling of Python, Maven, .NET, Debian or a calendar. */
export function nearestVersion(given: string): string | undefined {
  const text = given
    .trim()
    .slice(0, LONGEST_VERSION)
    .replace(/\+.*/s, '')
    .replace(/^v(?=\d)/i, '');
  if (CARD_VERSION.test(text) && validSemver(text)) return text;
  if (COMMIT.test(text)) return undefined;
  const dotted = text.replace(EPOCH, '').replace(DATE, (_date, year, month, day = 0) => `${year}.${month}.${day}`);
  const [, major, minor = 0, patch = 0, suffix = ''] = NUMBERS.exec(dotted) ?? [];
  if (major === undefined) return undefined;
  const core = [major, minor, patch].map(Number).join('.');
  return validSemver([core, preRelease(suffix)].filter(Boolean).join('-')) ?? validSemver(core) ?? undefined;
}

function preRelease(suffix: string): string | undefined {
  const [stage, ...rest] = (suffix.match(/[a-z]+|\d+/gi) ?? []).map((part) => part.replace(/^0+(?=\d)/, ''));
  if (!stage || NOT_EARLIER.test(stage) || COMMITS_SINCE_TAG.test(suffix)) return undefined;
  const pythonStage = suffix.startsWith('-') ? undefined : PYTHON_STAGES.get(stage);
  return [pythonStage ?? stage, ...rest].join('.');
}
