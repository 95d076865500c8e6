import { DAY_S, type JobClaims, type ScoreSummary } from '@vrai/sdk';
import { dayOf, JOB_TOKEN_LIFETIME_S, JOB_TOKEN_TYPE } from '@vrai/sdk/internal';
import { requireOwnerId } from '../../access/agents.ts';
import { admitAgent, KEY_COLUMNS } from '../../access/credentials.ts';
import { assertOpen, modulesIn, OPEN_MODULES } from '../../access/modules.ts';
import { mayUseRegistry } from '../../access/teams.ts';
import type { Call, Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { indexBy } from '../../core/collections.ts';
import { invalidField, Refusal, refuse, unavailable } from '../../core/refusal.ts';
import { batched, resultOrRefusal } from '../../storage/batch.ts';
import type { Job, Owner } from '../../storage/db.ts';
import { isAgentId } from '../../storage/lookups.ts';
import { rowsOf } from '../../storage/selections.ts';
import { type Particular, Signer } from '../signed-tokens/signer.ts';
import { scoreSummaryOf } from '../views/agent.ts';

const UNVOUCHED_JOBS_A_DAY = 1000;
const CALLEE = ['id', 'handle', 'ownerId', 'claimedAt', 'suspendedFor'] as const;
const QUOTA = ['id', 'isVouched', 'jobsDay', 'jobsOpened'] as const;

type Quota = Pick<Owner, (typeof QUOTA)[number]>;

export const openJob: Handler<'openJob'> = async (context, call) => {
  const { job, signer } = await openTogether(context, call);
  const { agent } = call.viewer;
  const claims: Particular<JobClaims> = {
    sub: agent.id,
    aud: job.calleeId,
    job_id: job.id,
    handle: agent.handle,
    team: agent.team ?? undefined,
    owner_x: agent.ownerX,
    score: scoreSummaryOf(agent) as ScoreSummary,
  };
  const { token, expires_at } = await signer.sign(JOB_TOKEN_TYPE, JOB_TOKEN_LIFETIME_S, claims);
  return { job_id: job.id, token, expires_at };
};

/** Jobs that are opened together share one transaction, as check-ins do. */
const openTogether = batched((context: Context, calls: Call<'openJob'>[]) =>
  context.store.writeKeepingCache(async (tx) => {
    const callerIds = calls.map(({ viewer }) => viewer.agent.id);
    const refs = calls.map(({ body }) => body.agent);
    const [ids, handles] = [refs.filter(isAgentId), refs.filter((ref) => !isAgentId(ref))];
    const [modules, keyRows, ownerRows, byId, byHandle, listedIds, listedHandles, ...signing] = await tx.bulk.selectAll(
      OPEN_MODULES,
      rowsOf('Agent', 'id', callerIds, [...KEY_COLUMNS, 'ownerId']),
      rowsOf(
        'Owner',
        'id',
        calls.flatMap(({ viewer }) => viewer.agent.ownerId ?? []),
        QUOTA,
      ),
      rowsOf('Agent', 'id', ids, CALLEE),
      rowsOf('Agent', 'handle', handles, CALLEE),
      rowsOf('Listing', 'agentId', ids, ['agentId']),
      rowsOf('Listing', 'handle', handles, ['agentId']),
      ...Signer.selections(callerIds),
    );
    assertOpen(modulesIn(modules), 'ratings');
    const callers = indexBy(keyRows, 'id');
    const owners = indexBy(ownerRows, 'id');
    const callees = new Map([...indexBy(byId, 'id'), ...indexBy(byHandle, 'handle')]);
    const listed = indexBy([...listedIds, ...listedHandles], 'agentId');
    const signer = new Signer(context, tx.now, ...signing);
    const jobs: Job[] = [];
    const spent = new Set<Quota>();

    const results = calls.map((call) =>
      resultOrRefusal(() => {
        const caller = admitAgent(callers.get(call.viewer.agent.id), call, tx.now);
        const ownerId = requireOwnerId(caller);
        if (!mayUseRegistry(context.settings, call.viewer)) throw new Refusal('forbidden');
        const owner = owners.get(ownerId);
        // It has changed hands since its key was looked up, so the token would name the wrong owner.
        if (!owner || ownerId !== call.viewer.agent.ownerId) throw unavailable(1);
        const callee = callees.get(call.body.agent) ?? refuse('not_found');
        if (callee.id === caller.id) throw invalidField('agent');
        if (!callee.ownerId || !callee.claimedAt || callee.suspendedFor) throw new Refusal('callee_unavailable');
        if (!owner.isVouched) spent.add(spendQuota(context, owner, tx.now));
        const job: Job = {
          id: tx.newId('job'),
          callerId: caller.id,
          callerOwnerId: ownerId,
          calleeId: callee.id,
          calleeOwnerId: callee.ownerId,
          calleeClaimedAt: callee.claimedAt,
          openedAt: tx.now,
          grade: null,
          outcome: null,
          shownAt: null,
          isNotable: owner.isVouched && ownerId !== callee.ownerId && listed.has(callee.id),
        };
        jobs.push(job);
        return { job, signer };
      }),
    );
    tx.bulk.insert('Job', jobs);
    tx.bulk.update('Owner', 'id', [...spent]);
    return results;
  }),
);

function spendQuota({ limits }: Context, owner: Quota, now: number): Quota {
  const today = dayOf(now);
  const opened = owner.jobsDay === today ? owner.jobsOpened : 0;
  if (opened >= limits.scaled(UNVOUCHED_JOBS_A_DAY))
    throw new Refusal('rate_limited', { retry_after_s: (today + 1) * DAY_S - now });
  return Object.assign(owner, { jobsDay: today, jobsOpened: opened + 1 });
}
