import type { Service, Vrai } from '@vrai/sdk';
import type { ComponentChildren } from 'preact';

export interface Visit {
  api: Vrai;
  path: string;
  query: URLSearchParams;
  /** The server's time, in seconds. */
  now: number;
  /** False for an outsider of a private registry. */
  mayRead: boolean;
}

export interface Page {
  title: string;
  description: string;
  body: ComponentChildren;
  status?: number;
  retryAfterS?: number;
  /** The page's own path, where it has several. */
  canonicalPath?: string;
  /** The letter on its image in link previews. */
  monogram?: string;
  /** It shows secrets, so no cache or search engine may keep it. */
  personal?: boolean;
}

/** `name` is the part of the path that the route leaves open. */
export type PageLoader = (visit: Visit & { service: Service; name: string }) => Page | Promise<Page>;

export interface RenderedPage {
  status: number;
  headers: Record<string, string>;
  html: string;
  /** A fault in the site itself, for the log. */
  error?: unknown;
}
