import type { AgentCard } from '../generated/schemas.ts';
import { isRecord } from '../rules/json.ts';
import { readDetails } from './details.ts';
import { A2AConversionError, refuseIfInvalid } from './error.ts';
import { cut, fitText, fitVersion, LONGEST, slug, standIn } from './fit.ts';
import { importSkills } from './import-skills.ts';
import { readInterfaces } from './interfaces.ts';
import { compact, Reader, unlessEmpty } from './reader.ts';
import { type Auth, authOf, legacyAuthOf, readSecurity } from './security.ts';
import type { A2AInterface, A2ASecurity } from './types.ts';

export interface FromA2AOptions {
  /** The card's id, usually your Vrai agent id. By default it is made from the name. */
  id?: string;
  /** Where the A2A card was served, to resolve relative addresses. It is never fetched. */
  baseUrl?: string;
  /** The time of the import. */
  now?: Date;
}

export interface A2AImport {
  /** A valid Agent Card, private until its owner lists it. */
  card: AgentCard;
  /** One line, `path: what happened`, for each thing changed, assumed or left out. */
  warnings: string[];
}

/** Converts a parsed A2A card of version 1.0, 0.3 or earlier, or throws `A2AConversionError`. */
export function fromA2A(value: unknown, options: FromA2AOptions = {}): A2AImport {
  const warnings: string[] = [];
  const source = open(value, warnings);

  const name = fitText(source, 'name', LONGEST.name);
  if (!name) throw new A2AConversionError('no_name', 'The A2A card has no "name".');

  const earlier = warnings.length;
  const interfaces = readInterfaces(source, options.baseUrl);
  if (interfaces.length === 0) {
    const cause = 'The A2A card has no usable address in "url" or "supportedInterfaces".';
    throw new A2AConversionError('no_a2a_endpoint', [cause, ...warnings.slice(earlier)].join(' '));
  }

  const skills = importSkills(source);
  if (skills.length === 0) {
    const cause =
      'The A2A card has no skills, and an Agent Card needs a capability. Add an object with an id, a name and a description to "skills".';
    throw new A2AConversionError('no_skills', cause);
  }

  const flags = source.child('capabilities');
  const provider = source.child('provider');
  const security = readSecurity(source);
  const auth = importAuth(source, security);
  const time = (options.now ?? new Date()).toISOString();
  const capabilities = skills.map(({ capability }) => capability);
  const keywords = [...new Set(capabilities.flatMap(({ tags = [] }) => tags))];
  const a2a = compact({
    supportedInterfaces: interfaces,
    provider: unlessEmpty(compact({ url: provider.text('url') })),
    ...readDetails(source, flags),
    ...security,
    skills: unlessEmpty(
      skills.flatMap(({ capability: { id }, details }) => (unlessEmpty(details) ? { id, ...details } : [])),
    ),
  });

  const card: AgentCard = compact({
    id: options.id ?? (slug(name) || 'a2a-agent'),
    name,
    version: fitVersion(source),
    description: fitText(source, 'description', LONGEST.description) ?? standIn(source, 'description', 'name', name),
    type: 'agent',
    status: 'private',
    identity: unlessEmpty(compact({ owner: provider.text('organization') })),
    capabilities,
    endpoints: interfaces.map((one, index) => toEndpoint(one, index + 1, auth)),
    discovery: compact({ searchable: false, keywords: unlessEmpty(keywords) }),
    privacy: { level: 'restricted' },
    interfaces: unlessEmpty(compact({ streaming: flags.flag('streaming') })),
    metadata: { created: time, updated: time, extensions: { a2a } },
  });

  if (source.raw('signatures')) source.warn('signatures', 'left out, as converting voids them.');
  source.reportUnread('left out, as an Agent Card has no place for it.');
  refuseIfInvalid(card, (warning) => warnings.push(warning));
  return { card, warnings };
}

function open(value: unknown, warnings: string[]): Reader {
  if (!isRecord(value)) {
    throw new A2AConversionError('not_an_a2a_card', 'An A2A card is a parsed JSON object.');
  }
  if ('endpoints' in value && 'discovery' in value && !('skills' in value)) {
    const cause = 'This is already an Agent Card: publish it as it is.';
    throw new A2AConversionError('not_an_a2a_card', cause);
  }
  return new Reader(value, (warning) => warnings.push(warning));
}

function importAuth(source: Reader, security: A2ASecurity): Auth {
  if (security.securityRequirements) return authOf(security);
  if (source.has('authentication')) {
    const auth = legacyAuthOf(source.child('authentication'));
    source.warn('authentication', `from before A2A 0.3, and read as the auth type "${auth}".`);
    return auth;
  }
  if (security.securitySchemes) {
    source.warn('securitySchemes', 'none of them is required, so the auth type is "none".');
  }
  return 'none';
}

function toEndpoint(
  { url, protocolBinding }: A2AInterface,
  priority: number,
  auth: Auth,
): AgentCard['endpoints'][number] {
  const name = cut(protocolBinding, LONGEST.endpointName);
  const privacy = auth === 'none' ? 'public' : 'authenticated';
  return { name, url, protocol: 'a2a', auth, privacy, priority };
}
