import { createContext, type VNode } from 'preact';
import { keepLinkSecret } from '../lib/use-link-secret.ts';

/** True where the calls go by the session of a person, who steps up at the provider. */
export const SignedInPerson = createContext(false);

const RETURN_PATH = /^\/[\w/?=&%.-]{0,199}$/;

/** As much of the page's address as `return_to` takes. */
function returnPath(path: string, query: URLSearchParams): string {
  const search = String(query).replaceAll('+', '%20').replaceAll('*', '%2A');
  return [search && `${path}?${search}`, path].find((candidate) => RETURN_PATH.test(candidate)) ?? '/';
}

/** Where a sign-in that failed was to end. The next try ends there too. */
export function earlierReturnPath(query = new URLSearchParams(location.search)): string | undefined {
  return RETURN_PATH.exec(query.get('return_to') ?? '')?.[0];
}

export function staffSignInUrl(path: string, query: URLSearchParams, strong = false): string {
  const returnTo = earlierReturnPath(query) ?? returnPath(path, query);
  return `/api/v1/staff/sign-in?return_to=${encodeURIComponent(returnTo)}${strong ? '&strong=true' : ''}`;
}

export const COMPANY_SIGN_IN = 'Sign in with your company';

/**
 * Leads to the company's provider, and back to this page. It is a link, because the content security policy lets no
 * form end on another site.
 */
export function StaffSignIn({ strong, look = 'primary' }: { strong?: boolean; look?: string }): VNode {
  const address = (): string => staffSignInUrl(location.pathname, new URLSearchParams(location.search), strong);
  return (
    <a
      class={`button ${look}`}
      href={address()}
      onClick={({ currentTarget }) => {
        keepLinkSecret();
        // The page's own address may have changed since this was drawn.
        currentTarget.href = address();
      }}
    >
      {strong ? 'Sign in again' : COMPANY_SIGN_IN}
    </a>
  );
}

export function StaffStepUp(): VNode {
  return (
    <>
      <p>Changes need a sign-in from the last 30 minutes. Sign in again, and you come back to this page.</p>
      <StaffSignIn strong />
    </>
  );
}
