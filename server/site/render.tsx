import { renderToString } from 'preact-render-to-string';
import { Document } from './frame/document.tsx';
import { UsedIslands } from './frame/island.tsx';
import type { Page, RenderedPage, Visit } from './frame/page.ts';
import { Now } from './lib/now.ts';
import { failurePage } from './pages/failures.tsx';
import { loadPage } from './routes.ts';

export async function renderPage(visit: Visit): Promise<RenderedPage> {
  try {
    return render(await loadPage(visit), visit);
  } catch (error) {
    const page = failurePage(error, visit);
    // Being told to wait is no fault, and all else is logged.
    return { ...render(page, visit), error: page.retryAfterS ? undefined : error };
  }
}

function render(page: Page, visit: Visit): RenderedPage {
  const { status = 200, retryAfterS, personal } = page;
  // The body comes first, because the head preloads the scripts of its islands.
  const islands = new Set<string>();
  const body = renderToString(
    <UsedIslands.Provider value={islands}>
      <Now.Provider value={visit.now}>{page.body}</Now.Provider>
    </UsedIslands.Provider>,
  );
  return {
    status,
    headers: {
      'cache-control': personal || status !== 200 ? 'no-store' : 'no-cache',
      ...(retryAfterS && { 'retry-after': String(retryAfterS) }),
    },
    html: `<!doctype html>${renderToString(<Document page={page} visit={visit} body={body} islands={islands} />)}`,
  };
}
