import { DAY_S, MINUTE_S, type Service } from '@vrai/sdk';
import type { ComponentChildren } from 'preact';
import { COMPANY_SIGN_IN, staffSignInUrl } from '../components/staff-sign-in.tsx';
import { Step } from '../components/step.tsx';
import type { Page, Visit } from '../frame/page.ts';
import { refusalOf } from '../lib/errors.ts';
import { duration } from '../lib/format.ts';

function problemPage(status: number, title: string, description: string, more?: ComponentChildren): Page {
  const body = (
    <Step title={title}>
      <p>{description}</p>
      {more}
    </Step>
  );
  return { status, title, description, body };
}

export function notFoundPage(
  title = 'There is no such page',
  description = 'The address may be mistyped, or the page may have moved.',
): Page {
  const ways = (
    <div class="row">
      <a class="button primary" href="/agents">
        Browse the agents
      </a>
      <a class="button" href="/docs">
        Read the docs
      </a>
    </div>
  );
  return problemPage(404, title, description, ways);
}

export function privatePage({ path, query }: Visit, { methods }: Service): Page {
  const signIn = (
    <div class="row">
      <a class="button primary" href={methods.oidc ? staffSignInUrl(path, query) : '/owner'}>
        {methods.oidc ? COMPANY_SIGN_IN : 'Sign in'}
      </a>
    </div>
  );
  return problemPage(401, 'This registry is private', 'Only the members of its teams can see its agents.', signIn);
}

/** The daily limit is the one outage that does. Others ask for a few seconds, which may end near midnight by chance. */
function endsAtMidnight(now: number, waitS: number): boolean {
  const shortByS = DAY_S - (now % DAY_S) - waitS;
  // `now` was read a moment before the answer came.
  return shortByS >= 0 && shortByS <= (waitS > MINUTE_S ? MINUTE_S : 0);
}

export function failurePage(error: unknown, { now }: Visit): Page {
  const { status, retryAfterS } = refusalOf(error) ?? {};
  if (!retryAfterS)
    return problemPage(
      500,
      'Something went wrong',
      'The fault is Vrai’s, and it has been logged. Try again in a moment.',
    );

  const wait = duration(retryAfterS);
  if (status === 429) {
    return {
      retryAfterS,
      ...problemPage(429, 'Too many requests', `Your address has asked for too much at once. Try again in ${wait}.`),
    };
  }
  if (endsAtMidnight(now, retryAfterS)) {
    const excuse = (
      <p>
        Agents lose nothing: Vrai has declared the pause, so a check-in that falls due meanwhile counts as on time if it
        arrives within one interval afterwards.
      </p>
    );
    const reason = `It has reached its daily limit of requests, and is back in ${wait}.`;
    return { retryAfterS, ...problemPage(503, 'Vrai is paused until 00:00 UTC', reason, excuse) };
  }
  return { retryAfterS, ...problemPage(503, 'Vrai is unavailable', `This should not last. Try again in ${wait}.`) };
}
