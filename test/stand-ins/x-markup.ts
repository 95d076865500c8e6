/** Writes the oEmbed answer that X gives for a post. */

export type XHost = 'x.com' | 'twitter.com';

export interface Post {
  id: string;
  author: string;
  displayName: string;
  text: string;
  at: number;
  host: XHost;
  cut: boolean | number;
}

const CUT_AT = 280;
const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};
const LINK_MENTION_OR_HASHTAG = /(https?:\/\/\S+|(?<!\w)[@#]\w+)/;
const REFERRER = 'ref_src=twsrc%5Etfw';

/** `quoted` is the post whose words are shown: `post` itself unless that is a repost. */
export function embedOf(post: Post, quoted: Post = post): Record<string, unknown> {
  const date = new Date(quoted.at).toLocaleDateString('en-US', { dateStyle: 'long', timeZone: 'UTC' });
  return {
    url: postUrl(post),
    author_name: post.displayName,
    author_url: `https://${post.host}/${post.author}`,
    html:
      `<blockquote class="twitter-tweet" data-dnt="true"><p lang="en" dir="ltr">${paragraph(quoted)}</p>` +
      `&mdash; ${escapeHtml(quoted.displayName)} (@${quoted.author}) ` +
      `<a href="${postUrl(quoted)}?${REFERRER}">${date}</a></blockquote>\n\n`,
    width: 550,
    height: null,
    type: 'rich',
    cache_age: '3153600000',
    provider_name: post.host === 'x.com' ? 'X' : 'Twitter',
    provider_url: `https://${post.host}`,
    version: '1.0',
  };
}

export function postUrl({ host, author, id }: Post): string {
  return `https://${host}/${author}/status/${id}`;
}

function paragraph({ text, cut, host, id }: Post): string {
  const kept = [...text].slice(0, typeof cut === 'number' ? cut : CUT_AT).join('');
  const shortLink = `https://t.co/${BigInt(id).toString(36).slice(-10)}`;
  const anchor = (href: string, label: string) => `<a href="${href}">${label}</a>`;

  const pieces = kept.split(LINK_MENTION_OR_HASHTAG).map((piece, index) => {
    if (index % 2 === 0) return escapeHtml(piece).replace(/\r?\n/g, '<br>');
    if (piece.startsWith('http')) return anchor(shortLink, shortLink);
    const page = piece.startsWith('#') ? `hashtag/${piece.slice(1)}?src=hash&amp;` : `${piece.slice(1)}?`;
    return anchor(`https://${host}/${page}${REFERRER}`, piece);
  });
  const ending = cut !== false || kept !== text ? `… ${anchor(shortLink, shortLink)}` : '';
  return pieces.join('') + ending;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}
