import { formatOf } from '../../rules/card/formats.ts';
import { isRecord } from '../../rules/json.ts';
import { EXIT, Failure } from '../failure.ts';
import { type JsonFile, parseJsonFile } from '../json-file.ts';
import { type FoundServer, type Miss, missOf, visitServer } from './mcp-server.ts';
import { shown, type Visit } from './visit.ts';

export interface FoundDocument {
  file: JsonFile;
  url: URL;
}

type Found = FoundDocument | FoundServer;
type Attempt = [what: string, url: URL, look: (visit: Visit, url: URL) => Promise<Found | Miss>];

/** Before A2A 0.3, a card had the second name. */
const CARD_PATHS = ['.well-known/agent-card.json', '.well-known/agent.json'];
// Without the version, an agent that speaks two shows the card of the older.
const HEADERS = { accept: 'application/json', 'a2a-version': '1.0' };
const LONGEST_DOCUMENT = 2_000_000;

/** Finds what an address stands for: a document, an A2A agent or an MCP server. */
export async function discover(visit: Visit, start: URL): Promise<Found> {
  const misses: Miss[] = [];
  for (const [what, url, look] of attemptsFor(start)) {
    visit.signal.throwIfAborted();
    const result = await look(visit, url);
    if (!('miss' in result)) return result;
    misses.push({ ...result, miss: `  ${what} ${shown(url)} ${result.miss}` });
  }
  const lines = [`Found no A2A card or MCP server at ${shown(start)}.`, ...misses.map(({ miss }) => miss)];
  if (misses.some(({ auth }) => auth)) {
    const advice =
      visit.headerNamesFor(start).length > 0
        ? 'It refused the credentials in --header.'
        : 'It asks for credentials. Give them with --header, which is never stored in the card.';
    throw new Failure('protected', [...lines, advice].join('\n'));
  }
  const isPassing = misses.some(({ status = 0 }) => status === 429 || status >= 500);
  throw new Failure('nothing_found', lines.join('\n'), isPassing ? EXIT.later : EXIT.refused);
}

function attemptsFor(start: URL): Attempt[] {
  if (start.pathname.endsWith('.json')) return [['GET', start, getDocument]];
  const path = start.pathname.replace(/\/$/, '');
  const cardsUnder = (folder: string, fits: (value: unknown) => boolean): Attempt[] =>
    CARD_PATHS.map((name) => ['GET', new URL(`${start.origin}${folder}/${name}`), documentThat(fits)]);
  // A host may serve several agents, so the card at its root counts only if it names this one.
  const namesPath = (value: unknown): boolean => describesAgent(value) && JSON.stringify(value).includes(path);
  const nearby: Attempt[] = path ? cardsUnder('', namesPath) : [['MCP', new URL('/mcp', start), visitServer]];
  return [
    ['GET', start, documentThat(isWholeDocument)],
    ...cardsUnder(path, describesAgent),
    ['MCP', start, visitServer],
    ...nearby,
  ];
}

function describesAgent(value: unknown): boolean {
  return formatOf(value) !== undefined;
}

/** Many servers greet a GET with their name and address, which is not yet a card. */
function isWholeDocument(value: unknown): boolean {
  const kind = formatOf(value)?.kind;
  return kind === 'a2a' ? isRecord(value) && 'skills' in value : kind !== undefined;
}

function documentThat(fits: (value: unknown) => boolean): Attempt[2] {
  return async (visit, url) => {
    const found = await getDocument(visit, url).catch((error): Miss => {
      if (error instanceof Failure && error.code === 'invalid_file') return { miss: `is unreadable: ${error.message}` };
      throw error;
    });
    return 'miss' in found || fits(found.file.value) ? found : { miss: 'is JSON, but not a card of this agent' };
  };
}

async function getDocument(visit: Visit, address: URL): Promise<FoundDocument | Miss> {
  const { url, response } = await visit.get(address, HEADERS);
  const type = response.headers.get('content-type') ?? '';
  if (!response.ok || /html|event-stream/.test(type)) {
    await response.body?.cancel();
    return response.ok ? { miss: `is ${type.includes('html') ? 'a web page' : 'an event stream'}` } : missOf(response);
  }
  const text = await response.text().catch(() => {
    throw new Failure('no_answer', `${shown(url)} broke off its answer.`, EXIT.later);
  });
  if (text.length > LONGEST_DOCUMENT) return { miss: 'is too large to be a card' };
  return { file: await parseJsonFile(text, shown(url)), url };
}
