import { isRecord } from '../rules/json.ts';
import { namesFlag } from './details.ts';
import { cut, LONGEST, slug } from './fit.ts';
import { isText, type Reader } from './reader.ts';

interface Agent {
  name: string;
  description: string | undefined;
}

/** A card's skills, wherever and however it lists them. An agent that lists none is its own one skill. */
export function findSkills(source: Reader, flags: Reader, agent: Agent): Reader[] {
  if (holdsAny(source.peek('skills'))) return skillsIn(source, 'skills');
  source.raw('skills');

  const places = [
    [flags, 'skills'],
    [source, 'tools'],
    [flags, 'tools'],
  ] as const;
  const place = places.find(([holder, key]) => holdsAny(holder.peek(key)));
  if (place) {
    const [holder, key] = place;
    holder.warn(key, 'read as the skills.');
    return skillsIn(holder, key);
  }
  const listed = source.peek('capabilities');
  if (Array.isArray(listed) && !listed.every(namesFlag)) {
    source.warn('capabilities', 'read as the skills.');
    source.raw('capabilities');
    return listed.flatMap((skill, index) =>
      namesFlag(skill) ? [] : source.adopt(isRecord(skill) ? skill : { name: skill }, 'capabilities', index),
    );
  }
  return agentAsSkill(source, agent);
}

function holdsAny(value: unknown): boolean {
  return isText(value)
    ? value.trim() !== ''
    : typeof value === 'object' && value !== null && Object.keys(value).length > 0;
}

function skillsIn(holder: Reader, key: string): Reader[] {
  const given = holder.peek(key);
  if (isText(given)) return holder.sibling({ [key]: holder.labels(key) }).children(key, 'name');
  const isByName = isRecord(given) && !isText(given.id) && !isText(given.name);
  if (!isByName) return holder.children(key, 'name');

  holder.raw(key);
  holder.warn(key, 'an object, so its keys are read as the ids.');
  return Object.entries(given).flatMap(([id, skill]) => {
    if (skill === false || skill === null) return [];
    return holder.adopt(isRecord(skill) ? { id, ...skill } : { id, description: skill }, key, id);
  });
}

function agentAsSkill(source: Reader, { name, description }: Agent): Reader[] {
  if (!description) {
    source.warn('skills', 'missing, as is the description. Add an object with an id, a name and a description.');
    return [];
  }
  source.warn('skills', "missing, so one capability is made from the agent's name and description.");
  const skill = { id: slug(name) || 'main', name, description: cut(description, LONGEST.capabilityDescription) };
  return [source.adopt(skill, 'skills')];
}
