import { type Grade, type JobPage, type JobParty, type Outcome, toTimestamp } from '@vrai/sdk';
import { coveredAgent } from '../../access/agents.ts';
import { jobsReadableBy, type Side } from '../../access/jobs.ts';
import { requireModule } from '../../access/modules.ts';
import type { KnownViewer } from '../../access/viewer.ts';
import type { Handler } from '../../call.ts';
import { indexBy } from '../../core/collections.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import type { Db, Job } from '../../storage/db.ts';
import { closingTimeOf } from './job-book.ts';

interface Reading {
  viewer: KnownViewer;
  query: { limit: number; cursor?: string };
  now: number;
}

export const listMyJobs: Handler<'listMyJobs'> = ({ store }, call) => page(store.read, call.viewer.agent.id, call);

export const listOwnerJobs: Handler<'listOwnerJobs'> = ({ store }, call) =>
  page(store.read, call.params.agent_id, call);

export const listAnyJobs: Handler<'listAnyJobs'> = ({ store }, call) => page(store.read, call.params.agent, call);

async function page(db: Db, ref: string, { viewer, query: { limit, cursor }, now }: Reading): Promise<JobPage> {
  await requireModule(db, 'ratings');
  const agent = await coveredAgent(db, viewer, ref);
  const id = { lt: readCursor('jobs', cursor) || undefined };
  // One side at a time, so that each is a range of its index.
  const latestAs = (side: Side): Promise<Job[]> =>
    db.prisma.job.findMany({
      where: { ...jobsReadableBy(viewer, side, agent), id },
      orderBy: { id: 'desc' },
      take: limit,
    });
  const jobs = [...(await latestAs('caller')), ...(await latestAs('callee'))]
    .sort((a, b) => (a.id < b.id ? 1 : -1))
    .slice(0, limit);

  const ids = [...new Set(jobs.flatMap(({ callerId, calleeId }) => [callerId, calleeId]))];
  const found = await db.prisma.agent.findMany({ where: { id: { in: ids } }, select: { id: true, handle: true } });
  const parties = indexBy(found, 'id');
  const party = (agentId: string): JobParty => ({ agent_id: agentId, handle: parties.get(agentId)?.handle ?? null });
  return {
    jobs: jobs.map((job) => ({
      job_id: job.id,
      caller: party(job.callerId),
      callee: party(job.calleeId),
      opened_at: toTimestamp(job.openedAt),
      closes_at: toTimestamp(closingTimeOf(job)),
      grade: (job.shownAt ?? Infinity) <= now ? (job.grade as Grade) : null,
      outcome: job.outcome as Outcome | null,
    })),
    next_cursor: nextCursor(
      'jobs',
      jobs.map((job) => job.id),
      limit,
    ),
  };
}
