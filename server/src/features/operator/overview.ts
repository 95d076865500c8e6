import { openModules } from '../../access/modules.ts';
import type { Handler } from '../../call.ts';
import { readFact } from '../../storage/facts.ts';
import { queuedAs } from '../claims/review.ts';
import { waitingRecoveries } from '../recovery/wait.ts';

export const getOverview: Handler<'getOverview'> = async ({ store: { read } }, { now }) => ({
  claims_in_review: await read.prisma.claim.count({ where: queuedAs('in_review', now) }),
  open_claims: await read.prisma.claim.count({ where: queuedAs('open', now) }),
  recoveries: (await waitingRecoveries(read, undefined, now)).filter(({ state }) => state !== 'approved').length,
  busy: (await readFact(read, 'busy')) ?? false,
  modules: await openModules(read),
});
