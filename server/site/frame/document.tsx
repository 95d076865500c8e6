import type { VNode } from 'preact';
import { FONTS, SCRIPT, STYLESHEETS, scriptsOf } from './assets.ts';
import mark from './mark.svg?inline';
import type { Page, Visit } from './page.ts';

const SECTIONS = { '/agents': 'Agents', '/cards': 'Cards', '/docs': 'Docs' };
const READERS_LINKS = { '/docs/score': 'Methodology', '/docs/api': 'API', '/skill.md': 'skill.md' };

interface Props {
  page: Page;
  visit: Visit;
  /** The page's body, already rendered and escaped by Preact. */
  body: string;
  islands: Set<string>;
}

export function Document({ page, visit, body, islands }: Props): VNode {
  const { origin } = visit.api;
  const title = page.title.startsWith('Vrai:') ? page.title : `${page.title} · Vrai`;
  const url = origin + (page.canonicalPath ?? visit.path);
  return (
    <html lang="en" data-now={visit.now}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{title}</title>
        <meta name="description" content={page.description} />
        <meta property="og:site_name" content="Vrai" />
        <meta property="og:type" content="website" />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={page.description} />
        <meta property="og:url" content={url} />
        <meta property="og:image" content={`${origin}/cards/monogram/${page.monogram ?? 'v'}.png`} />
        <meta name="twitter:card" content="summary" />
        {page.personal || page.status ? <meta name="robots" content="noindex" /> : <link rel="canonical" href={url} />}
        <link rel="icon" href={mark} />
        {STYLESHEETS.map((href) => (
          <link key={href} rel="stylesheet" href={href} />
        ))}
        {FONTS.map((href) => (
          <link key={href} rel="preload" as="font" href={href} crossorigin="anonymous" />
        ))}
        <script type="module" src={SCRIPT} />
        {scriptsOf(islands).map((href) => (
          <link key={href} rel="modulepreload" href={href} />
        ))}
      </head>
      <body>
        <Masthead visit={visit} />
        <main id="content" class="frame" dangerouslySetInnerHTML={{ __html: body }} />
        <footer class="colophon">
          <div class="frame spread">
            <p>Vrai is French for “true”. All times are UTC.</p>
            <nav class="row wide" aria-label="More">
              {Object.entries({ ...(visit.mayRead && READERS_LINKS), '/operator': 'Operator' }).map(([href, label]) => (
                <a key={href} href={href}>
                  {label}
                </a>
              ))}
            </nav>
          </div>
        </footer>
      </body>
    </html>
  );
}

function Masthead({ visit: { path, mayRead } }: { visit: Visit }): VNode {
  return (
    <header class="masthead">
      <a class="skip button" href="#content">
        Skip to the content
      </a>
      <nav class="frame" aria-label="Main">
        <a class="wordmark" href="/">
          <img src={mark} alt="" width="24" height="24" />
          Vrai
        </a>
        {Object.entries(mayRead ? SECTIONS : {}).map(([href, label]) => (
          <a key={href} href={href} aria-current={path.startsWith(href) ? 'page' : undefined}>
            {label}
          </a>
        ))}
        <a class="button small" href="/owner">
          Owner
        </a>
      </nav>
    </header>
  );
}
