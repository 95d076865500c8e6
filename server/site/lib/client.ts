import { Vrai } from '@vrai/sdk';

/** The browser's client. It skips the HTTP cache, so that a page shows the change that it has just made. */
export function client(operatorToken?: string): Vrai {
  return new Vrai({
    baseUrl: location.origin,
    operatorToken,
    fetch: (request) => fetch(request, { cache: 'no-store' }),
  });
}
