import type { Digest, Entry, Section } from './digest.ts';

/** A longer list goes without its notes, to leave room for the names. */
const MOST_NOTES = 10;

interface Markup {
  bold(text: string): string;
  link(text: string, url: string): string;
  /** In a section. */
  mostNames: number;
  mostCharacters: number;
}

const SLACK: Markup = {
  bold: (text) => `*${text}*`,
  link: (text, url) => `<${url}|${text}>`,
  mostNames: 50,
  // Slack splits a longer text into several messages.
  mostCharacters: 4000,
};

const DISCORD: Markup = {
  bold: (text) => `**${text}**`,
  link: (text, url) => `[${text}](${url})`,
  mostNames: 50,
  // Of an embed's description.
  mostCharacters: 4096,
};

const PLAIN: Markup = {
  bold: (text) => text,
  link: (text, url) => `${text} <${url}>`,
  mostNames: 200,
  mostCharacters: Infinity,
};

export function slackMessage(digest: Digest): object {
  return { text: write(digest, SLACK, digest.title), unfurl_links: false };
}

export function discordMessage(digest: Digest): object {
  // A notification shows only the content, and an embed holds twice as much.
  return { content: digest.title, embeds: [{ description: write(digest, DISCORD) }], allowed_mentions: { parse: [] } };
}

export function emailMessage(digest: Digest): { subject: string; text: string } {
  return { subject: digest.title, text: write(digest, PLAIN, digest.title) };
}

/** Every heading stays, so that no kind of alert can hide another. The lists are cut until the text fits. */
function write({ sections, ownerUrl }: Digest, markup: Markup, title?: string): string {
  for (let names = markup.mostNames; ; names--) {
    const blocks = sections.map((section) => [
      // The title says the same as a lone heading.
      ...(sections.length > 1 ? [markup.bold(section.heading)] : []),
      ...listOf(section, markup, names),
    ]);
    const text = [[title && markup.bold(title)], ...blocks, [markup.link('Manage agents and alerts', ownerUrl)]]
      .map((lines) => lines.join('\n'))
      .filter(Boolean)
      .join('\n\n');
    if (text.length <= markup.mostCharacters || names === 0) return text;
  }
}

function listOf({ entries }: Section, markup: Markup, most: number): string[] {
  const line = ({ name, url, note }: Entry): string =>
    `• ${url ? markup.link(name, url) : name}${note && entries.length <= MOST_NOTES ? ` (${note})` : ''}`;
  const rest = entries.length - most;
  return [...entries.slice(0, most).map(line), ...(rest > 0 ? [`• and ${rest} more`] : [])];
}
