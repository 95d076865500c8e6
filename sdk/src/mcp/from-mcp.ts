import type { Tool } from '@modelcontextprotocol/client';
import { cut, fitText, fitVersion, LONGEST, slug, standIn, takeId } from '../a2a/fit.ts';
import { compact, Reader, unlessEmpty, type Warn } from '../a2a/reader.ts';
import type { Auth } from '../a2a/security.ts';
import type { AgentCard } from '../generated/schemas.ts';
import { contentProblems } from '../rules/card/content-problems.ts';
import { privacyFor } from '../rules/card/endpoints.ts';
import { withTimes } from '../rules/card/times.ts';
import { isRecord, type JsonRecord } from '../rules/json.ts';

type Capability = AgentCard['capabilities'][number];

export interface RunningServer {
  /** Its `name`, `title`, `description` and `version`, as the handshake or a `server.json` gives them. */
  info: JsonRecord;
  instructions?: string;
  tools: Tool[];
}

export interface Remote {
  url: string;
  auth: Auth;
}

/** A private Agent Card for an MCP server, with a capability for each tool. It may be too large to publish. */
export function fromMcp({ info, instructions, tools }: RunningServer, remotes: Remote[], warn: Warn): AgentCard {
  const source = new Reader({ ...info, instructions }, warn);
  const givenName = source.text('name') ?? standIn(source, 'name', 'protocol', 'MCP server');
  // A registry's name starts with its owner, as in "com.example/tides".
  const shortName = givenName.replace(/^.*\/(?=.)/, '');
  const name = fitText(source, 'title', LONGEST.name) ?? cut(shortName, LONGEST.name);
  const id = slug(shortName) || 'mcp-server';

  const capabilities = toCapabilities(tools, warn);
  const summary = capabilities.length > 0 ? `${name}: ${capabilities.map((one) => one.name).join(', ')}` : name;
  const description =
    fitText(source, source.keyOr('description', 'instructions'), LONGEST.description) ??
    standIn(source, 'description', 'names of the server and its tools', cut(summary, LONGEST.description));
  if (capabilities.length === 0) {
    warn("tools: none are known, so one capability is made from the server's name and description.");
    capabilities.push({ id, name, description: cut(description, LONGEST.capabilityDescription) });
  }

  const mcp = unlessEmpty(compact({ websiteUrl: source.text('websiteUrl') }));
  return withTimes({
    id,
    name,
    version: fitVersion(source),
    description,
    type: 'service',
    status: 'private',
    capabilities,
    endpoints: remotes.map(({ url, auth }, index) => ({
      name: index === 0 ? 'main' : `alternative-${index}`,
      url,
      protocol: 'mcp',
      auth,
      privacy: privacyFor(auth),
      priority: index + 1,
    })),
    discovery: { searchable: false },
    privacy: { level: 'restricted' },
    metadata: mcp && { extensions: { mcp } },
  });
}

function toCapabilities(tools: Tool[], warn: Warn): Capability[] {
  const taken = new Set<string>();
  return tools.map((given, index) => {
    const tool = new Reader({ ...given, title: given.title ?? given.annotations?.title }, warn, ['tools', index]);
    const wanted =
      fitText(tool, 'name', LONGEST.capabilityId) ?? standIn(tool, 'name', 'position', `tool-${index + 1}`);
    const id = takeId(wanted, index + 1, taken);
    if (id !== wanted) tool.warn('name', 'used by an earlier tool, so a number is added.');
    const name = fitText(tool, 'title', LONGEST.capabilityName) ?? id;
    return compact({
      id,
      name,
      description:
        fitText(tool, 'description', LONGEST.capabilityDescription) ?? standIn(tool, 'description', 'name', name),
      inputs: storableSchema(tool, 'inputSchema'),
      outputs: storableSchema(tool, 'outputSchema'),
    });
  });
}

/** Callers get the schemas from the server anyway, so one that a card may not hold need not stop the import. */
function storableSchema(tool: Reader, key: string): JsonRecord | undefined {
  const schema = tool.peek(key);
  if (!isRecord(schema)) return undefined;
  const [problem] = contentProblems({ capabilities: [{ inputs: schema }] });
  if (!problem) return schema;
  tool.warn(key, `left out. ${problem.message}`);
  return undefined;
}
