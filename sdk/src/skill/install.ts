import { hash } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { homeFolder } from '../agent/environment.ts';
import { readIfThere } from '../agent/files.ts';
import type { Vrai } from '../client/index.ts';

const FIXED_RULES = '## Rules no update can change\n';
const SCRIPT = /^#!\/bin\/sh\n[\s\S]*?^# End of vrai\.sh\n/m;

/** The downloaded skill failed a check, and no file was changed. */
export class SkillRefusedError extends Error {
  override readonly name: string = 'SkillRefusedError';
}

export interface InstalledSkill {
  version: string;
  folder: string;
  changed: boolean;
}

export function skillFolder(folder?: string): string {
  return resolve(folder ?? join(homeFolder('Name a folder for the skill.'), '.agents', 'skills', 'vrai'));
}

/** Every section with the title counts, so that a second one cannot hide behind the first. */
function fixedRulesOf(markdown: string): string {
  return markdown
    .split(/(?<=\n)(?=## )/)
    .filter((section) => section.startsWith(FIXED_RULES))
    .join('');
}

/** Installs or updates the skill. Nothing is written unless both hashes match and the fixed rules are unchanged. */
export async function installSkill(vrai: Vrai, options: { folder?: string } = {}): Promise<InstalledSkill> {
  const folder = skillFolder(options.folder);
  // By their fixed paths: the manifest's own URLs could lead anywhere.
  const [manifest, skill, guide] = await Promise.all([
    vrai.getSkillManifest(),
    vrai.getSkill(),
    vrai.getHeartbeatGuide(),
  ]);
  const rules = fixedRulesOf((await readIfThere(join(folder, 'SKILL.md'))) ?? skill);
  for (const [name, text] of Object.entries({ 'skill.md': skill, 'heartbeat.md': guide })) {
    if (manifest.files.find((file) => file.name === name)?.sha256 !== hash('sha256', text)) {
      throw new SkillRefusedError(`${name} does not match skill.json. Nothing was changed; try again later.`);
    }
    if (!rules || fixedRulesOf(text) !== rules) {
      const advice = `Nothing was changed. Check that the skill in ${folder} came from this server.`;
      throw new SkillRefusedError(`${name} changes the rules that no update can change. ${advice}`);
    }
  }
  const [script] = SCRIPT.exec(skill) ?? [];
  if (!script) throw new SkillRefusedError('skill.md holds no script. Nothing was changed.');

  await mkdir(folder, { recursive: true });
  let changed = false;
  for (const [name, text] of Object.entries({ 'heartbeat.md': guide, 'vrai.sh': script, 'SKILL.md': skill })) {
    if ((await readIfThere(join(folder, name))) === text) continue;
    await writeFileAtomic(join(folder, name), text);
    changed = true;
  }
  return { version: manifest.version, folder, changed };
}
