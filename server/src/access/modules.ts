import type { Module } from '@vrai/sdk';
import { Refusal } from '../core/refusal.ts';
import type { Db, Row } from '../storage/db.ts';
import { factNamed, factValue, readFact } from '../storage/facts.ts';

/** For reading them in one statement with other rows; `modulesIn` takes the result. */
export const OPEN_MODULES = factNamed('modules');

export function modulesIn([fact]: Row<'Fact'>[]): Module[] {
  return factValue<'modules'>(fact) ?? [];
}

export async function openModules(db: Db): Promise<Module[]> {
  return (await readFact(db, 'modules')) ?? [];
}

export function assertOpen(modules: Module[], module: Module): void {
  if (!modules.includes(module)) throw new Refusal('module_not_active');
}

export async function requireModule(db: Db, module: Module): Promise<void> {
  assertOpen(await openModules(db), module);
}
