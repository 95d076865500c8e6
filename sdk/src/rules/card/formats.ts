import { isRecord, type JsonRecord } from '../json.ts';

export interface Format {
  /** `other` is a neighbouring format that cannot become an Agent Card. */
  kind: 'agent-card' | 'a2a' | 'mcp-server' | 'other';
  name: string;
  advice: string;
}

type Has = (...keys: string[]) => boolean;

const AGENT_CARD: Format = { kind: 'agent-card', name: 'an Agent Card', advice: 'Publish it as it is.' };
const A2A: Format = { kind: 'a2a', name: 'an A2A card', advice: 'Import it with "vrai card import" or fromA2A().' };
const WRITE_ONE = 'Start a card with "vrai card init".';
const GIVE_ADDRESS = 'Give "vrai card import" the address of the running A2A agent or MCP server instead.';

const other = (name: string, advice: string): Format => ({ kind: 'other', name, advice });

/** The first that fits decides. Cards come twice, surely and probably, as real ones borrow keys from their neighbours. */
const FORMATS: [fits: (has: Has, value: JsonRecord) => boolean, Format][] = [
  [(_has, value) => agentCardSigns(value) > 1, AGENT_CARD],
  [(has) => has('skills') && has('url', 'supportedInterfaces'), A2A],
  [(has, value) => agentCardSigns(value) > 0 && !has('url', 'supportedInterfaces'), AGENT_CARD],
  [
    (has, { type, services, endpoints }) =>
      says(type, /8004/) || has('registrations', 'supportedTrust') || [services, endpoints].some(listsServices),
    other('an ERC-8004 registration', GIVE_ADDRESS),
  ],
  [
    (has, { $schema, server }) =>
      says($schema, /server\.schema\.json/) ||
      has('remotes') ||
      (has('packages') && has('name') && !has('lockfileVersion')) ||
      (isRecord(server) && ('remotes' in server || 'packages' in server)),
    { kind: 'mcp-server', name: 'an MCP server.json', advice: 'Import it with "vrai card import".' },
  ],
  [
    (has) => has('mcpServers') || (has('servers') && !has('info', 'name')),
    other("an MCP client's settings", GIVE_ADDRESS),
  ],
  [(has) => has('openapi', 'swagger') && has('info'), other('an OpenAPI description', WRITE_ONE)],
  [(has) => has('nameForModel'), other('a ChatGPT plugin manifest', WRITE_ONE)],
  [(has) => has('locators') && has('schemaVersion'), other('an OASF record', GIVE_ADDRESS)],
  [(_has, { id, '@context': context }) => says(id, /^did:/) && Boolean(context), other('a DID document', GIVE_ADDRESS)],
  [(has) => has('devDependencies', 'scripts', 'lockfileVersion'), other('an npm package file', WRITE_ONE)],
  [(has) => has('skills', 'supportedInterfaces', 'protocolVersion', 'defaultInputModes', 'url', 'agentCard'), A2A],
];

/** Which of the documents that describe an agent this is, if its keys tell. */
export function formatOf(value: unknown): Format | undefined {
  if (!isRecord(value)) return undefined;
  const present = new Set(Object.keys(value).map(foldKey));
  const has: Has = (...keys) => keys.some((key) => present.has(foldKey(key)));
  return FORMATS.find(([fits]) => fits(has, value))?.[1];
}

/** One spelling for `inputModes`, `input_modes` and `Input-Modes`. */
export function foldKey(key: string): string {
  return key.normalize('NFKC').replace(/[-_ ]/g, '').toLowerCase();
}

function agentCardSigns({ discovery, privacy, endpoints }: JsonRecord): number {
  const holds = (part: unknown, key: string): boolean => [part].flat().some((one) => isRecord(one) && key in one);
  return [holds(discovery, 'searchable'), holds(privacy, 'level'), holds(endpoints, 'privacy')].filter(Boolean).length;
}

function says(value: unknown, pattern: RegExp): boolean {
  return typeof value === 'string' && pattern.test(value);
}

function listsServices(list: unknown): boolean {
  return Array.isArray(list) && list.some((item) => isRecord(item) && 'name' in item && 'endpoint' in item);
}
