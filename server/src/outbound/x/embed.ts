import { HTMLElement, type Node, parse } from 'node-html-parser';
import { postIdFromLink } from './post-link.ts';

const PROFILE_URL = /^https:\/\/(?:x|twitter)\.com\/(\w{1,15})\/?$/;
const POST_URL = /^https:\/\/(?:x|twitter)\.com\/(\w{1,15})\/status/;
const SHORT_LINK = /^(?:https?:\/\/|pic\.)[\w./]+$/;

export type EmbedReading =
  /** `text` is the post's own words. `cutShort` warns that X may have left some out. */
  | { outcome: 'found'; author: string; text: string; cutShort: boolean }
  /** The embed quotes another author or post than it was asked for, as a repost does. */
  | { outcome: 'mismatched'; author: string };

/** Reads X's oEmbed answer about post `id`. Gives null for any markup but the one we know. */
export function readEmbed(fields: Record<string, unknown>, id: string): EmbedReading | null {
  const { author_url: authorUrl, html } = fields;
  if (typeof authorUrl !== 'string' || typeof html !== 'string') return null;

  const author = PROFILE_URL.exec(authorUrl)?.[1];
  const quote = readQuote(html);
  if (!author || !quote) return null;

  // A repost names the reposter as its author but quotes, and links to, someone else's words.
  if (quote.id !== id || quote.author.toLowerCase() !== author.toLowerCase()) {
    return { outcome: 'mismatched', author };
  }
  return { outcome: 'found', author, text: quote.text, cutShort: endsInEllipsis(quote.text) };
}

/** The markup is `<blockquote><p>text</p>— Display Name (@handle) <a>date</a></blockquote>`. */
function readQuote(html: string): { text: string; author: string; id: string } | null {
  const [quote, ...others] = parse(html).children.filter((node) => node.tagName !== 'SCRIPT');
  if (quote?.tagName !== 'BLOCKQUOTE' || others.length > 0) return null;
  if (!quote.classList.contains('twitter-tweet')) return null;

  const [paragraph, link, ...extra] = quote.children;
  if (paragraph?.tagName !== 'P' || link?.tagName !== 'A' || extra.length > 0) return null;
  if (!paragraph.children.every(isLinkOrBreak)) return null;

  const href = link.getAttribute('href') ?? '';
  const author = POST_URL.exec(href)?.[1];
  const id = postIdFromLink(href);
  return author && id ? { text: paragraph.childNodes.map(textOf).join(''), author, id } : null;
}

function isLinkOrBreak(element: HTMLElement): boolean {
  return ['A', 'BR'].includes(element.tagName) && element.children.length === 0;
}

function textOf(node: Node): string {
  return node instanceof HTMLElement && node.tagName === 'BR' ? ' ' : node.text;
}

/** X ends a long post with an ellipsis, and may add links to its media after that. */
function endsInEllipsis(text: string): boolean {
  const words = text.split(/\s+/).filter((word) => word !== '' && !SHORT_LINK.test(word));
  return words.at(-1)?.endsWith('…') ?? false;
}
