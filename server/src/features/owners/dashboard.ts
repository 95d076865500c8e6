import { toTimestamp, type UntrustedText } from '@vrai/sdk';
import { coveredAgents, maySeeOwnersAffairs } from '../../access/agents.ts';
import type { Handler } from '../../call.ts';
import { refuse } from '../../core/refusal.ts';
import { webhookView } from '../alerts/webhook.ts';
import { readLiveness } from '../liveness/read.ts';
import { givenName } from '../owner-identity/names.ts';
import { slotsOf } from '../owner-identity/slots.ts';
import { earliestSignIn, waitingRecoveries } from '../recovery/wait.ts';
import { sessionView } from '../sessions/sessions.ts';
import { managedView } from '../views/agent.ts';
import { publicProofs } from '../views/proofs.ts';
import { readWindows } from '../windows/declared.ts';

export const getOwner: Handler<'getOwner'> = async (context, { viewer, now }) => {
  const { session } = viewer;
  const db = context.store.read;
  const { ownerId } = session;
  const { xHandle, proofs, nameKey, isVouched } =
    (await db.prisma.owner.findUnique({ where: { id: ownerId }, include: { proofs: true } })) ??
    refuse('session_required');
  const agents = await coveredAgents(db, viewer);
  const recoveries = await waitingRecoveries(db, [ownerId], now);
  const maySeeAffairs = maySeeOwnersAffairs(session, agents);
  const name = maySeeAffairs ? givenName({ nameKey }) : null;
  return {
    owner_id: ownerId,
    owner_x: xHandle,
    team: viewer.member?.team ?? null,
    teams: viewer.member?.teams ?? [],
    untrusted_name: name as UntrustedText | null,
    session: sessionView(session, now),
    slots: await slotsOf(context, db, [ownerId]),
    agents: await Promise.all(
      agents.map(async (agent) => managedView(context, agent, await readLiveness(db, agent, now), { name, isVouched })),
    ),
    proofs: publicProofs(proofs, null),
    recovery:
      recoveries.length > 0 ? { ready_at: toTimestamp(earliestSignIn(recoveries, await readWindows(db))) } : null,
    webhook: maySeeAffairs ? await webhookView(context, ownerId) : null,
  };
};
