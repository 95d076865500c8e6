import { type Owner, toTimestamp, type UntrustedText } from '@vrai/sdk';
import { coveredAgents, mayBeFormerOwner } from '../../access.ts';
import type { Handler } from '../../call.ts';
import { refuse } from '../../core/refusal.ts';
import { waitingRecoveries } from '../derived/recoveries.ts';
import { readLiveness } from '../liveness/liveness.ts';
import { managedView } from '../views/agent.ts';
import { publicProofs } from '../views/proofs.ts';
import { readWindows } from '../windows/declared.ts';
import { earliestSignIn } from './recovery-wait.ts';
import { sessionView } from './sessions.ts';

export const getOwner: Handler<'getOwner'> = async (context, { session, now }) => {
  const db = context.store.read;
  const { ownerId } = session;
  const { xHandle, proofs, webhook } =
    (await db.prisma.owner.findUnique({ where: { id: ownerId }, include: { proofs: true, webhook: true } })) ??
    refuse('session_required');
  const agents = await coveredAgents(db, session);
  const recoveries = await waitingRecoveries(db, [ownerId], now);
  return {
    owner_id: ownerId,
    owner_x: xHandle,
    session: sessionView(session, now),
    slots: { used: await db.prisma.agent.count({ where: { ownerId } }), max: context.settings.VRAI_AGENTS_PER_OWNER },
    agents: await Promise.all(
      agents.map(async (agent) => managedView(context, agent, await readLiveness(db, agent), now)),
    ),
    proofs: publicProofs(proofs, null),
    recovery:
      recoveries.length > 0 ? { ready_at: toTimestamp(earliestSignIn(recoveries, await readWindows(db))) } : null,
    webhook:
      !webhook || mayBeFormerOwner(session, agents)
        ? null
        : {
            // The rest of the address is often a secret.
            untrusted_origin: new URL(context.keyring.unseal(webhook.sealedUrl)).origin as UntrustedText,
            state: webhook.disabled ? 'disabled' : 'active',
            last_result: webhook.lastResult as NonNullable<Owner['webhook']>['last_result'],
            last_attempt_at: toTimestamp(webhook.lastAttemptAt),
          },
  };
};
