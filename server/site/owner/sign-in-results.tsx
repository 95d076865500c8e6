import { ERRORS, type ErrorCode, type SignInProblem } from '@vrai/sdk';
import { earlierReturnPath } from '../components/staff-sign-in.tsx';
import type { Result } from '../lib/results.ts';
import { queryValue, setQueryValue } from '../lib/use-query.ts';
import { UNKNOWN_IDENTITY } from './sign-in.tsx';

const GITHUB_RESULTS = new Map<string, Result>([
  ['signed_in', { text: 'Signed in with GitHub.' }],
  ['proven', { text: 'Your GitHub account is proven.' }],
  ['denied', { text: 'GitHub did not approve. Nothing has changed.', tone: 'bad' }],
  ['unavailable', { text: 'GitHub did not answer Vrai. Nothing has changed, so try again in a minute.', tone: 'bad' }],
  [
    'method_unavailable',
    {
      text: 'GitHub does not accept this server’s client id, secret or callback address. Tell the operator, who finds the cause in the log.',
      tone: 'bad',
    },
  ],
  ['unknown_identity', { text: UNKNOWN_IDENTITY, tone: 'bad' }],
  ['link_expired', { text: 'The visit to GitHub took too long, or began in another browser. Try again.', tone: 'bad' }],
]);

const STAFF_PROBLEMS: Record<SignInProblem, string> = {
  expired: 'The sign-in took more than ten minutes, or began in another browser. Try again.',
  denied: 'Your company’s sign-in was cancelled, or did not let you in.',
  provider_unavailable: 'Your company’s sign-in did not answer. Try again in a moment.',
  provider_misconfigured:
    'Your company’s sign-in and Vrai are not set up to match. Tell the operator, who finds the cause in the log.',
  email_unverified: 'Your company’s sign-in has not verified your email address, so no team’s list counts for you.',
  no_team: 'You are in no team here. Ask a team or the operator to add you, or sign in with another account.',
  not_recent:
    'Your company’s sign-in did not check who you are again, so changes stay locked. Sign out there, and retry.',
};

function githubResult(code: string): Result {
  return (
    GITHUB_RESULTS.get(code) ?? { text: ERRORS[code as ErrorCode]?.message ?? 'GitHub sign-in failed.', tone: 'bad' }
  );
}

function staffResult(code: string): Result {
  const problem = new Map(Object.entries(STAFF_PROBLEMS)).get(code) ?? 'The sign-in failed.';
  const path = earlierReturnPath();
  // With the origin, so that a path which starts with two slashes stays on this site.
  const back = path && <a href={location.origin + path}>Go back to where you were.</a>;
  return {
    text: (
      <>
        {problem} {back}
      </>
    ),
    tone: 'bad',
  };
}

/** Takes the outcome of a sign-in out of the address. That can hold anything, so only fixed words are shown for it. */
export function takeSignInResult(): Result | undefined {
  for (const [name, resultOf] of Object.entries({ github: githubResult, sign_in: staffResult })) {
    const code = queryValue(name);
    if (!code) continue;
    setQueryValue(name, '');
    return resultOf(code);
  }
}
