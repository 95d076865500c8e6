import { useEffect, useState } from 'preact/hooks';
import { takeFromTab } from './storage.ts';

const keptKey = (): string => `vrai-link-secret:${location.pathname}`;

/** Keeps the page's secret in this tab while it visits the sign-in provider, which must not see it. */
export function keepLinkSecret(): void {
  if (history.state?.secret) sessionStorage.setItem(keptKey(), history.state.secret);
}

/**
 * The secret after `#`, taken out of the address bar at once. It is undefined until the browser has looked.
 * The tab's history entry keeps it, so that it survives the reload that a phone makes on the way back from X.
 */
export function useLinkSecret(): [secret: string | null | undefined, forget: () => void] {
  const [secret, setSecret] = useState<string | null>();

  useEffect(() => {
    const take = (): void => {
      const fragment = location.hash.slice(1);
      const isAnchor = fragment !== '' && document.getElementById(fragment) !== null;
      const kept = takeFromTab(keptKey());
      // A link copied out of a sentence often brings the punctuation after it.
      const found = (!isAnchor && /^[\w-]+/.exec(fragment)?.[0]) || kept;
      if (found) history.replaceState({ secret: found }, '', location.pathname);
      setSecret((before) => history.state?.secret ?? before ?? null);
    };
    take();
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, []);

  const forget = (): void => {
    history.replaceState(null, '', location.pathname);
    setSecret(null);
  };
  return [secret, forget];
}
