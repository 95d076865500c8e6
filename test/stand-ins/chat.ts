/**
 * Incoming webhooks of Slack and Discord, on loopback. Each refuses what the real one is documented to refuse.
 *
 *   const slack = await startSlack();   // the destination's address is slack.url
 *   slack.limit(20);                    // the next post gets 429 with that wait
 *   slack.messages;                     // what was posted: { text, mentions }
 */
import { type Incoming, type Reply, serve } from './loopback.ts';

const lengthOf = (text) => text?.length ?? 0;

function parsed({ method, headers, body }: Incoming) {
  try {
    return method === 'POST' && headers['content-type']?.startsWith('application/json') ? JSON.parse(body) : undefined;
  } catch {
    return undefined;
  }
}

async function startChat(path, service) {
  const messages = [];
  let waitS = 0;
  let isDeleted = false;
  let requests = 0;
  const server = await serve((request): Reply => {
    requests++;
    if (isDeleted || request.url.pathname !== path) return service.unknown;
    if (waitS > 0) {
      const reply = { status: 429, headers: { 'retry-after': String(waitS) }, ...service.limited(waitS) };
      waitS = 0;
      return reply;
    }
    return service.post(parsed(request), messages, request.url.searchParams);
  });
  return {
    url: server.url + path,
    messages,
    requests: () => requests,
    limit: (seconds) => (waitS = seconds),
    deleteWebhook: () => (isDeleted = true),
    close: server.close,
  };
}

export const startSlack = () =>
  startChat('/services/T0/B0/slack-secret', {
    unknown: { status: 404, body: 'no_service' },
    limited: () => ({ body: 'rate_limited' }),
    post(message, messages) {
      if (!message) return { status: 400, body: 'invalid_payload' };
      const { text = '', blocks = [] } = message;
      if (!text && blocks.length === 0) return { status: 400, body: 'no_text' };
      if (blocks.length > 50 || blocks.some((block) => lengthOf(block.text?.text) > 3000))
        return { status: 400, body: 'invalid_blocks' };
      // A long text is not refused, but arrives in pieces.
      for (const piece of text.match(/.{1,4000}/gs) ?? [''])
        messages.push({ text: piece, mentions: /<[!@]/.test(JSON.stringify(message)) });
      return { body: 'ok' };
    },
  });

export const startDiscord = () =>
  startChat('/api/webhooks/1/discord-secret', {
    unknown: { status: 404, json: { code: 10015, message: 'Unknown Webhook' } },
    limited: (seconds) => ({ json: { retry_after: seconds, global: false } }),
    post(message, messages, query) {
      if (!message) return { status: 400, json: { code: 50109 } };
      const { content = '', embeds = [], allowed_mentions: allowed } = message;
      if (!content && embeds.length === 0) return { status: 400, json: { code: 50006 } };
      const texts = embeds.flatMap(({ title = '', description = '' }) => [title, description]);
      const isTooLong =
        content.length > 2000 ||
        embeds.length > 10 ||
        texts.join('').length > 6000 ||
        embeds.some(({ title, description }) => lengthOf(title) > 256 || lengthOf(description) > 4096);
      if (isTooLong) return { status: 400, json: { code: 50035 } };
      messages.push({ text: [content, ...texts].filter(Boolean).join('\n'), mentions: allowed?.parse?.length !== 0 });
      return query.get('wait') === 'true' ? { json: { id: '1' } } : { status: 204 };
    },
  });
