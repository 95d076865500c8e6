import { foldKey } from '../rules/card/formats.ts';
import { isRecord } from '../rules/json.ts';
import { compact, isText, type Reader, unlessEmpty } from './reader.ts';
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
    extensions: unlessEmpty(flags.children('extensions', 'uri').map((extension) => extension.rest())),
  });
  return compact({
    capabilities: unlessEmpty(capabilities),
    defaultInputModes: source.labels('defaultInputModes'),
    defaultOutputModes: source.labels('defaultOutputModes'),
    documentationUrl: source.text('documentationUrl'),
    iconUrl: source.text('iconUrl'),
  });
}

const FLAGS = ['streaming', 'pushNotifications', 'stateTransitionHistory', 'extendedAgentCard'].map(foldKey);

export function namesFlag(item: unknown): item is string {
  return isText(item) && FLAGS.includes(foldKey(item));
}

/** A2A's `capabilities` are flags. Some cards list the names of those that are true, or list their skills there. */
export function readFlags(source: Reader): Reader {
  const given = source.peek('capabilities');
  if (!Array.isArray(given)) return source.child('capabilities');
  const names = given.filter(namesFlag);
  if (names.length > 0) source.warn('capabilities', 'a list, and the flags that it names are read as true.');
  if (names.length === given.length) source.raw('capabilities');
  return source.adopt(Object.fromEntries(names.map((name) => [name, true])), 'capabilities');
}

export type SkillDetails = Pick<A2ASkill, 'examples' | 'securityRequirements'>;

export function readSkillDetails(skill: Reader): SkillDetails {
  return compact({
    examples: readExamples(skill),
    securityRequirements: readRequirements(skill),
  });
}

const REQUEST_KEYS = ['input', 'prompt', 'query', 'request', 'text', 'description'];

/** An example is a request's text. Some cards give an object, with the answer beside it. */
function readExamples(skill: Reader): string[] | undefined {
  const examples = skill.items('examples').map((example, index) => {
    if (!isRecord(example)) return example;
    const key = REQUEST_KEYS.find((one) => isText(example[one]));
    skill.warn('examples', `item ${index} is an object, so ${key ? `its "${key}"` : 'its JSON'} is taken.`);
    return key ? example[key] : JSON.stringify(example);
  });
  return skill.sibling({ examples }).texts('examples');
}
