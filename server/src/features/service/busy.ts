import type { Handler } from '../../call.ts';
import { writeFact } from '../../storage/facts.ts';
import { recordEvent } from '../audit/events.ts';

export const setBusy: Handler<'setBusy'> = ({ store }, { body: { busy } }) =>
  store.write(async (tx) => {
    writeFact(tx, 'busy', busy);
    await recordEvent(tx, { type: 'service.busy_set', actor: 'operator', data: { busy } });
    return { busy };
  });
