import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { MODEL_FAMILY_VALUES, RUNTIME_VALUES, SKILL_VERSION, type SkillManifest } from '@vrai/sdk';
import { originFolder } from '@vrai/sdk/internal';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { packagePath } from '../../core/package.ts';

type FileName = SkillManifest['files'][number]['name'];

const FILE_NAMES: FileName[] = ['skill.md', 'heartbeat.md'];

const read = (file: string): Promise<string> => readFile(packagePath('server/skill', file), 'utf8');

/** Fills in the one copy of the rules and of the script, and then this server's details in all of it. */
async function render({ publicUrl }: Context, name: FileName): Promise<string> {
  const [template, rules, script] = await Promise.all([read(name), read('rules.md'), read('vrai.sh')]);
  return fill(fill(template, { rules: rules.trim(), script: script.trim() }), {
    origin: publicUrl,
    folder: originFolder(publicUrl),
    version: SKILL_VERSION,
    runtimes: RUNTIME_VALUES.join(', '),
    modelFamilies: MODEL_FAMILY_VALUES.join(', '),
  });
}

function fill(template: string, values: Record<string, string>): string {
  return template.replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) => values[name] ?? placeholder);
}

export const getSkill: Handler<'getSkill'> = (context) => render(context, 'skill.md');

export const getHeartbeatGuide: Handler<'getHeartbeatGuide'> = (context) => render(context, 'heartbeat.md');

export const getSkillManifest: Handler<'getSkillManifest'> = async (context) => ({
  version: SKILL_VERSION,
  files: await Promise.all(
    FILE_NAMES.map(async (name) => ({
      name,
      url: `${context.publicUrl}/${name}`,
      sha256: hash('sha256', await render(context, name)),
    })),
  ),
});
