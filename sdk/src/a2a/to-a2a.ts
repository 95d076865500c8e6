import type { AgentCard } from '../generated/schemas.ts';
import { readDetails, readSkillDetails } from './details.ts';
import { refuseIfInvalid } from './error.ts';
import { exportEndpoints } from './export-endpoints.ts';
import { compact, Reader } from './reader.ts';
import type { A2ACard, A2ASkill } from './types.ts';

export interface ToA2AOptions {
  /** The A2A version that the endpoints speak, where an import did not record it. */
  protocolVersion?: string;
  /** Gets one line, `path: what happened`, for each thing assumed or left out. */
  onWarning?: (warning: string) => void;
}

const DEFAULT_MODE = 'text/plain';

/** Converts an Agent Card to an A2A 1.0 card, or throws `A2AConversionError`. */
export function toA2A(card: AgentCard, options: ToA2AOptions = {}): A2ACard {
  refuseIfInvalid(card);
  const warn = options.onWarning ?? (() => {});
  const source = new Reader(card, warn);
  const saved = source.child('metadata').child('extensions').child('a2a');
  const details = readDetails(saved, saved.child('capabilities'));
  const streaming = source.child('interfaces').flag('streaming');

  const converted: A2ACard = compact({
    name: card.name,
    description: card.description,
    version: card.version,
    ...exportEndpoints(card, saved, options.protocolVersion, warn),
    provider: exportProvider(source, saved),
    defaultInputModes: [DEFAULT_MODE] as string[],
    defaultOutputModes: [DEFAULT_MODE] as string[],
    ...details,
    capabilities: compact({ streaming, ...details.capabilities }),
    skills: exportSkills(card, source, saved),
  });

  for (const copied of ['name', 'description', 'version', 'endpoints']) source.raw(copied);
  if (card.status !== 'active' || !card.discovery.searchable) {
    source.warn('status', 'the card is not listed, but whoever gets the A2A card can read it.');
  }
  source.reportUnread('left out, as A2A has no place for it.');
  return converted;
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

function exportSkills(card: AgentCard, source: Reader, saved: Reader): A2ASkill[] {
  const savedSkills = new Map(saved.children('skills').map((one) => [one.raw('id'), one]));
  const readers = source.children('capabilities');
  return card.capabilities.map(({ id, name, description, tags = [] }, index) => {
    const capability = readers[index];
    for (const copied of ['id', 'name', 'description', 'tags']) capability?.raw(copied);
    const savedSkill = savedSkills.get(id);
    return compact({
      id,
      name,
      description,
      // A2A requires a tag.
      tags: tags.length > 0 ? [...tags] : ([id] as string[]),
      inputModes: capability?.child('inputs').texts('modes'),
      outputModes: capability?.child('outputs').texts('modes'),
      ...(savedSkill && readSkillDetails(savedSkill)),
    });
  });
}
