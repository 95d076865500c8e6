import { compact, type Reader, unlessEmpty } from './reader.ts';
import { readRequirements } from './security.ts';
import type { A2ACard, A2ASkill } from './types.ts';

// What an Agent Card has no field for is kept in `metadata.extensions.a2a`, under its A2A 1.0
// names. So the same functions read it from an A2A card on import and from there on export.

type Details = Partial<
  Pick<A2ACard, 'capabilities' | 'defaultInputModes' | 'defaultOutputModes' | 'documentationUrl' | 'iconUrl'>
>;

export function readDetails(source: Reader, flags: Reader): Details {
  const capabilities = compact({
    pushNotifications: flags.flag('pushNotifications'),
    extendedAgentCard: flags.flag('extendedAgentCard') ?? source.flag('supportsAuthenticatedExtendedCard'),
    extensions: unlessEmpty(flags.children('extensions').map((extension) => extension.rest())),
  });
  return compact({
    capabilities: unlessEmpty(capabilities),
    defaultInputModes: source.texts('defaultInputModes'),
    defaultOutputModes: source.texts('defaultOutputModes'),
    documentationUrl: source.text('documentationUrl'),
    iconUrl: source.text('iconUrl'),
  });
}

export type SkillDetails = Pick<A2ASkill, 'examples' | 'securityRequirements'>;

export function readSkillDetails(skill: Reader): SkillDetails {
  return compact({
    examples: skill.texts('examples'),
    securityRequirements: readRequirements(skill),
  });
}
