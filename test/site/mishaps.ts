// What befalls a visitor on an ordinary day.

/** The next call to this path reaches Vrai, but its answer never arrives, nor does a cookie that it sets. */
export function loseAnswer(page, path) {
  return page.route(
    `**${path}`,
    async (route) => {
      const request = route.request();
      const headers = { ...(await request.allHeaders()), origin: new URL(request.url()).origin };
      await fetch(request.url(), { method: request.method(), headers, body: request.postData() });
      await route.abort();
    },
    { times: 1 },
  );
}

/** Gives a list that fills with the calls to this path. */
export function callsTo(page, path) {
  const calls = [];
  page.on('request', (request) => request.url().endsWith(path) && request.method() === 'POST' && calls.push(request));
  return calls;
}

export const pressTwice = (scope, name) => scope.getByRole('button', { name, exact: true }).dblclick();

/** A headless tab is always visible, so it is told. */
export const returnTo = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

export const textOn = (page) => page.locator('main').innerText();
