import type { AgentCard } from '../generated/schemas.ts';
import { type Endpoint, privacyFor } from '../rules/card/endpoints.ts';
import { formatOf } from '../rules/card/formats.ts';
import { isRecord } from '../rules/json.ts';
import { readDetails, readFlags } from './details.ts';
import { A2AConversionError, type A2ARefusal, refuseIfInvalid } from './error.ts';
import { findSkills } from './find-skills.ts';
import { cut, fitText, fitVersion, LONGEST, slug, standIn } from './fit.ts';
import { importAuth } from './import-auth.ts';
import { importSkills } from './import-skills.ts';
import { readInterfaces } from './interfaces.ts';
import { compact, Reader, unlessEmpty } from './reader.ts';
import type { Auth } from './security.ts';
import type { A2AInterface } from './types.ts';

export interface FromA2AOptions {
  /** The card's id, usually your Vrai agent id. By default it is made from the name. */
  id?: string;
  /** Where the A2A card was served, to resolve relative and local addresses. It is never fetched. */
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

  /** A refusal repeats what was said of the part that caused it. */
  const required = <Part>(code: A2ARefusal, cause: string, read: () => Part | undefined): Part => {
    const earlier = warnings.length;
    const part = read();
    if (part === undefined) throw new A2AConversionError(code, [cause, ...warnings.slice(earlier)].join(' '));
    return part;
  };

  const name = required('no_name', 'The A2A card has no usable "name".', () =>
    fitText(source, source.keyOr('name', 'displayName', 'title', 'agentName'), LONGEST.name),
  );
  const description = fitText(source, source.keyOr('description', 'summary'), LONGEST.description);
  const interfaces = required(
    'no_a2a_endpoint',
    'The A2A card has no usable address in "url" or "supportedInterfaces".',
    () => unlessEmpty(readInterfaces(source, options.baseUrl)),
  );
  const flags = readFlags(source);
  const skills = required('no_skills', 'An Agent Card needs a capability, and no skill could be read.', () =>
    unlessEmpty(importSkills(findSkills(source, flags, { name, description }))),
  );

  const provider = source.child('provider', 'organization');
  const { auth, security } = importAuth(
    source,
    skills.map(({ details }) => details),
  );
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
    description: description ?? standIn(source, 'description', 'name', name),
    type: 'agent',
    status: 'private',
    identity: unlessEmpty(compact({ owner: provider.text(provider.keyOr('organization', 'name')) })),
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

const ENVELOPES = ['agentCard', 'card', 'agent', 'result', 'data'];

function open(value: unknown, warnings: string[]): Reader {
  if (!isRecord(value)) {
    const cause = Array.isArray(value)
      ? 'This is a list: import one card at a time.'
      : 'An A2A card is a parsed JSON object.';
    throw new A2AConversionError('not_an_a2a_card', cause);
  }
  const format = formatOf(value);
  if (format && format.kind !== 'a2a') {
    const what = format.kind === 'agent-card' ? `already ${format.name}` : `${format.name}, not an A2A card`;
    throw new A2AConversionError('not_an_a2a_card', `This is ${what}. ${format.advice}`);
  }
  const source = new Reader(value, (warning) => warnings.push(warning));
  const envelope = source.has('name') ? undefined : ENVELOPES.find((key) => formatOf(source.peek(key))?.kind === 'a2a');
  if (!envelope) return source;
  source.warn(envelope, 'read as the card, and whatever is around it is left out.');
  return source.child(envelope);
}

function toEndpoint({ url, protocolBinding }: A2AInterface, priority: number, auth: Auth): Endpoint {
  const name = cut(protocolBinding, LONGEST.endpointName);
  return { name, url, protocol: 'a2a', auth, privacy: privacyFor(auth), priority };
}
