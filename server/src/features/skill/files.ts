import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { SKILL_VERSION, type SkillManifest } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { packagePath } from '../../core/package.ts';

type FileName = SkillManifest['files'][number]['name'];

const FILE_NAMES: FileName[] = ['skill.md', 'heartbeat.md'];

/** Fills in this server's address, the version, and the one copy of the rules that both files repeat. */
async function render({ publicUrl }: Context, name: FileName): Promise<string> {
  const read = (file: string): Promise<string> => readFile(packagePath('server/skill', file), 'utf8');
  const rules = (await read('rules.md')).trim();
  return (await read(name))
    .replace('{{rules}}', () => rules)
    .replaceAll('{{origin}}', () => publicUrl)
    .replaceAll('{{version}}', SKILL_VERSION);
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
