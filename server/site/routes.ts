import type { Page, PageLoader, Visit } from './frame/page.ts';
import { claimPage, confirmEmailPage, operatorPage, ownerPage } from './pages/accounts.tsx';
import { cardSearchPage } from './pages/card-search.tsx';
import { directoryPage } from './pages/directory.tsx';
import { apiPage } from './pages/docs/api.tsx';
import { ownersPage } from './pages/docs/owners.tsx';
import { quickStartPage } from './pages/docs/quick-start.tsx';
import { scorePage } from './pages/docs/score.tsx';
import { trustPage } from './pages/docs/trust.tsx';
import { validatorPage } from './pages/docs/validator.tsx';
import { notFoundPage, privatePage } from './pages/failures.tsx';
import { homePage } from './pages/home.tsx';
import { profilePage } from './pages/profile/profile.tsx';

export const ROUTES: [RegExp, PageLoader][] = [
  [/^\/?$/, homePage],
  [/^\/agents$/, directoryPage],
  [/^\/cards$/, cardSearchPage],
  [/^\/a\/([\w-]+)$/, profilePage],
  [/^\/claim$/, claimPage],
  [/^\/owner$/, ownerPage],
  [/^\/confirm-email$/, confirmEmailPage],
  [/^\/docs$/, quickStartPage],
  [/^\/docs\/owners$/, ownersPage],
  [/^\/docs\/score$/, scorePage],
  [/^\/docs\/trust$/, trustPage],
  [/^\/docs\/validator$/, validatorPage],
  [/^\/docs\/api(?:\/([a-z]+))?$/, apiPage],
];

const SIGN_IN_PAGES = ['/owner', '/claim', '/confirm-email'];

export async function loadPage(visit: Visit): Promise<Page> {
  const { path } = visit;
  // Every other page reads the service first, and so says when Vrai is paused. The operator has to get in even then.
  if (path === '/operator') return operatorPage(await visit.api.getService().catch(() => null));
  if (!visit.mayRead && !SIGN_IN_PAGES.includes(path)) return privatePage(visit, await visit.api.getService());
  for (const [pattern, load] of ROUTES) {
    const match = pattern.exec(path);
    if (match) return load({ ...visit, name: match[1] ?? '', service: await visit.api.getService() });
  }
  return notFoundPage();
}
