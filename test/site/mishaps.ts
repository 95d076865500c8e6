// What befalls a visitor on an ordinary day.

/**
 * The next call to this path reaches Vrai, but its answer does not come back, nor does a cookie that it sets.
 * `meanwhile` gets the route once Vrai has done its part.
 */
function withholdAnswer(page, path, method, meanwhile) {
  let isSpent = false;
  return page.route(`**${path}`, async (route) => {
    const request = route.request();
    if (isSpent || request.method() !== method) return route.fallback();
    isSpent = true;
    const headers = { ...(await request.allHeaders()), origin: new URL(request.url()).origin };
    await fetch(request.url(), { method, headers, body: request.postData() });
    await meanwhile(route);
  });
}

export const loseAnswer = (page, path, method = 'POST') => withholdAnswer(page, path, method, (route) => route.abort());

/** Reloads the page while the call that `act` makes to this path still waits for its answer. */
export async function reloadDuring(page, path, act) {
  await new Promise((carriedOut, failed) => withholdAnswer(page, path, 'POST', carriedOut).then(act).catch(failed));
  await page.reload();
}

/** Gives a list that fills with the calls to this path. */
export function callsTo(page, path) {
  const calls = [];
  page.on('request', (request) => request.url().endsWith(path) && request.method() === 'POST' && calls.push(request));
  return calls;
}

/** Slow enough that the second click may land on whatever the first has put there. */
export const pressTwice = (scope, name) => scope.getByRole('button', { name, exact: true }).dblclick({ delay: 150 });

/** A headless tab is always visible, so it is told. */
export const returnTo = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
