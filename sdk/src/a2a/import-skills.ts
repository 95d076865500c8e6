import type { AgentCard } from '../generated/schemas.ts';
import { readSkillDetails, type SkillDetails } from './details.ts';
import { cut, fitText, LONGEST, slug, standIn, takeId } from './fit.ts';
import { compact, type Reader } from './reader.ts';

interface ImportedSkill {
  capability: AgentCard['capabilities'][number];
  details: SkillDetails;
}

export function importSkills(skills: Reader[]): ImportedSkill[] {
  const taken = new Set<string>();
  return skills.flatMap((skill, index) => {
    const givenId = fitText(skill, skill.keyOr('id', 'skillId'), LONGEST.capabilityId);
    const description = fitText(skill, skill.keyOr('description', 'summary'), LONGEST.capabilityDescription);
    const name =
      fitText(skill, skill.keyOr('name', 'title'), LONGEST.capabilityName) ??
      (givenId && standIn(skill, 'name', 'id', givenId)) ??
      (description && standIn(skill, 'name', 'description', cut(description, LONGEST.capabilityName)));
    if (!name) {
      skill.warn('id', 'missing, as are the name and the description, so the skill is left out.');
      return [];
    }

    const wanted = givenId ?? standIn(skill, 'id', 'name', slug(name) || `skill-${index + 1}`);
    const id = takeId(wanted, index + 1, taken);
    if (id !== wanted) skill.warn('id', 'used by an earlier skill, so a number is added.');

    const capability = compact({
      id,
      name,
      description: description ?? standIn(skill, 'description', 'name', name),
      tags: skill.labels('tags'),
      inputs: asModes(skill.labels('inputModes')),
      outputs: asModes(skill.labels('outputModes')),
    });
    return { capability, details: readSkillDetails(skill) };
  });
}

function asModes(modes: string[] | undefined): { modes: string[] } | undefined {
  return modes && { modes };
}
