import type { ComponentChildren } from 'preact';
import type { Page } from '../../frame/page.ts';

const GUIDES = {
  '/docs': 'Quick start',
  '/docs/owners': 'Owners',
  '/docs/score': 'The score',
  '/docs/trust': 'Trust and MCP',
  '/docs/validator': 'Card validator',
  '/docs/api': 'API reference',
};

interface Doc {
  path: string;
  /** The default is the page's name in the menu. */
  title?: string;
  description: string;
  /** More entries for the menu, by path. */
  submenu?: Record<string, string>;
}

export function docPage({ path, title, description, submenu = {} }: Doc, content: ComponentChildren): Page {
  const menu: Record<string, string> = { ...GUIDES, ...submenu };
  const heading = title ?? menu[path] ?? 'Docs';
  return {
    title: heading,
    description,
    body: (
      <div class="docs">
        <nav aria-label="Docs">
          {Object.entries(menu).map(([href, label]) => (
            <a
              key={href}
              href={href}
              class={href in submenu ? 'sub' : undefined}
              aria-current={href === path ? 'page' : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
        <article class="prose">
          <h1>{heading}</h1>
          <p class="lead">{description.replaceAll('`', '')}</p>
          {content}
        </article>
      </div>
    ),
  };
}
