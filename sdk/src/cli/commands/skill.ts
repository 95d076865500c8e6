import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { installSkill, SkillRefusedError, skillFolder } from '../../skill/install.ts';
import { Failure } from '../failure.ts';
import type { Session } from '../session.ts';

const FOLDER = ['[folder]', 'the default is ~/.agents/skills/vrai'] as const;

export function addSkillCommands(program: Command, session: Session): void {
  const skill = program.command('skill').description('install the files that teach an agent to use Vrai');
  skill
    .command('install')
    .description('download the skill, checking each file')
    .argument(...FOLDER)
    .action((folder?: string) => install(session, skillFolder(folder)));
  skill
    .command('update')
    .description('replace the installed skill, unless the new one changes its fixed rules')
    .argument(...FOLDER)
    .action((given?: string) => {
      const folder = skillFolder(given);
      if (existsSync(join(folder, 'SKILL.md'))) return install(session, folder);
      throw new Failure('not_installed', `${folder} holds no skill. Name its folder, or run "vrai skill install".`);
    });
}

async function install(session: Session, folder: string): Promise<void> {
  const result = await installSkill(session.client(), { folder }).catch((error) => {
    throw error instanceof SkillRefusedError ? new Failure('skill_refused', error.message) : error;
  });
  session.show(result, [
    `Version ${result.version} of the skill is ${result.changed ? 'now' : 'already'} in ${folder}`,
  ]);
}
