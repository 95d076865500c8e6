import type { AgentCard } from '../generated/schemas.ts';
import { type CardDraft, withTimes } from '../rules/card/times.ts';
import { readDetails, readSkillDetails } from './details.ts';
import { refuseIfInvalid } from './error.ts';
import { exportEndpoints, UNDEFINED_SCHEME } from './export-endpoints.ts';
import { forLegacyClients } from './legacy-card.ts';
import { compact, Reader } from './reader.ts';
import { definedRequirements } from './security.ts';
import type { A2ACard, A2ASecurity, A2ASkill, LegacyA2ACard } from './types.ts';

export interface ToA2AOptions {
  /** The A2A version that the endpoints speak, where an import did not record it. */
  protocolVersion?: string;
  /** Gets one line, `path: what happened`, for each thing assumed or left out. */
  onWarning?: (warning: string) => void;
}

const DEFAULT_MODE = 'text/plain';

/** Converts an Agent Card to a card for the A2A versions that its endpoints speak, or throws `A2AConversionError`. */
export function toA2A(draft: CardDraft, options: ToA2AOptions = {}): A2ACard | LegacyA2ACard {
  const card = withTimes(draft);
  refuseIfInvalid(card);
  const warn = options.onWarning ?? (() => {});
  const source = new Reader(card, warn);
  const saved = source.child('metadata').child('extensions').child('a2a');
  const details = readDetails(saved, saved.child('capabilities'));
  const streaming = source.child('interfaces').flag('streaming');
  const access = exportEndpoints(card, saved, options.protocolVersion, warn);
  for (const key of ['defaultInputModes', 'defaultOutputModes'] as const) {
    if (!details[key]) saved.warn(key, `missing, so ${DEFAULT_MODE} is assumed.`);
  }

  const converted: A2ACard = compact({
    name: card.name,
    description: card.description,
    version: card.version,
    ...access,
    provider: exportProvider(source, saved),
    defaultInputModes: [DEFAULT_MODE] as string[],
    defaultOutputModes: [DEFAULT_MODE] as string[],
    ...details,
    capabilities: compact({ streaming, ...details.capabilities }),
    skills: exportSkills(card, source, saved, access),
  });

  for (const copied of ['name', 'description', 'version', 'endpoints']) source.raw(copied);
  if (card.status !== 'active' || !card.discovery.searchable) {
    source.warn('status', 'the card is not listed, but whoever gets the A2A card can read it.');
  }
  source.reportUnread('left out, as A2A has no place for it.');
  return forLegacyClients(converted, warn);
}

/** A2A wants a provider's name and URL together or not at all. */
function exportProvider(source: Reader, saved: Reader): A2ACard['provider'] {
  const identity = source.child('identity');
  if (!identity.has('owner')) return undefined;
  const organization = identity.text('owner');
  const url = saved.child('provider').text('url');
  if (organization && url) return { organization, url };
  identity.warn('owner', 'left out, as A2A also needs metadata.extensions.a2a.provider.url.');
  return undefined;
}

function exportSkills(card: AgentCard, source: Reader, saved: Reader, security: A2ASecurity): A2ASkill[] {
  const savedSkills = new Map(saved.children('skills').map((one) => [one.raw('id'), one]));
  const readers = source.children('capabilities');
  return card.capabilities.map(({ id, name, description, tags = [] }, index) => {
    const capability = readers[index];
    for (const copied of ['id', 'name', 'description', 'tags']) capability?.raw(copied);
    const savedSkill = savedSkills.get(id);
    const details = savedSkill && readSkillDetails(savedSkill);
    return compact({
      id,
      name,
      description,
      // A2A requires a tag.
      tags: tags.length > 0 ? [...tags] : ([id] as string[]),
      inputModes: capability?.child('inputs').texts('modes'),
      outputModes: capability?.child('outputs').texts('modes'),
      examples: details?.examples,
      securityRequirements: definedRequirements(details?.securityRequirements, security, () =>
        savedSkill?.warn('securityRequirements', UNDEFINED_SCHEME),
      ),
    });
  });
}
