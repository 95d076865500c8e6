import { MODULE_VALUES } from '@vrai/sdk';
import { openModules } from '../../access/modules.ts';
import type { Handler } from '../../call.ts';
import { invalidField } from '../../core/refusal.ts';
import { writeFact } from '../../storage/facts.ts';
import { recordEvent } from '../audit/events.ts';
import { rescoreEveryone } from '../derived/rebuild.ts';

export const setModules: Handler<'setModules'> = ({ store }, { body }) => {
  const open = MODULE_VALUES.filter((module) => body.open.includes(module));
  if (open.includes('ledger') && !open.includes('ratings')) throw invalidField('open');
  return store.write(async (tx) => {
    if (open.join() === (await openModules(tx)).join()) return { open };
    writeFact(tx, 'modules', open);
    await recordEvent(tx, { type: 'service.modules_set', actor: 'operator', data: { modules: open } });
    await rescoreEveryone(tx);
    return { open };
  });
};
