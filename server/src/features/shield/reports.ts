import { type ReportedAgent, SUSPENSION_REASON_VALUES, toTimestamp } from '@vrai/sdk';
import { writeAsOwner } from '../../access/credentials.ts';
import { requireModule } from '../../access/modules.ts';
import { mayUseRegistry } from '../../access/teams.ts';
import type { Handler } from '../../call.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Agent, Db } from '../../storage/db.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { recordEvent } from '../audit/events.ts';
import { stateOf } from '../views/agent.ts';
import { ReportBook } from './report-book.ts';

export const reportAgent: Handler<'reportAgent'> = (context, call) =>
  writeAsOwner(context, call, async (tx, { ownerId }) => {
    await requireModule(tx, 'shield');
    if (!mayUseRegistry(context.settings, call.viewer)) throw new Refusal('forbidden');
    const book = await ReportBook.read(tx, [ownerId], [call.body.agent_id]);
    book.add(ownerId, call.body, tx.now);
    book.save(tx);
  });

export const listReports: Handler<'listReports'> = async ({ store: { read } }, { query }) => {
  await requireModule(read, 'shield');
  const groups = await read.prisma.report.groupBy({
    by: ['agentId'],
    where: { agentId: { equals: query.agent_id, gt: readCursor('reports', query.cursor) } },
    orderBy: { agentId: 'asc' },
    take: query.limit,
  });
  const ids = groups.map(({ agentId }) => agentId);
  const reported = await read.prisma.agent.findMany({ where: { id: { in: ids } }, orderBy: { id: 'asc' } });
  const agents: ReportedAgent[] = [];
  for (const agent of reported) agents.push(...(await summarise(read, agent)));
  const [counted] = await read.bulk.query<{ total: number }>(
    'SELECT count(DISTINCT "agentId") AS total FROM "Report"',
    [],
  );
  return { agents, total: Number(counted?.total), next_cursor: nextCursor('reports', ids, query.limit) };
};

export const closeReports: Handler<'closeReports'> = ({ store }, { params }) =>
  store.writeKeepingCache(async (tx) => {
    await requireModule(tx, 'shield');
    const agent = await requireAgent(tx, params.agent);
    const { count: reports } = await tx.prisma.report.deleteMany({ where: { agentId: agent.id } });
    if (reports > 0)
      await recordEvent(tx, { type: 'agent.reports_closed', actor: 'operator', agent, data: { reports } });
  });

/** Gives none if the reports have just been closed. */
async function summarise({ prisma }: Db, agent: Agent): Promise<ReportedAgent[]> {
  const where = { agentId: agent.id };
  const groups = await prisma.report.groupBy({
    by: ['reason'],
    where,
    _count: true,
    _min: { at: true },
    _max: { at: true },
  });
  if (groups.length === 0) return [];
  const times = groups.flatMap(({ _min, _max }) => [Number(_min.at), Number(_max.at)]);
  const summary = {
    agent_id: agent.id,
    handle: agent.handle,
    state: stateOf(agent),
    reports: groups.reduce((sum, { _count }) => sum + _count, 0),
    from_vouched: await prisma.report.count({ where: { ...where, owner: { isVouched: true } } }),
    reasons: SUSPENSION_REASON_VALUES.flatMap((reason) =>
      groups.filter((group) => group.reason === reason).map(({ _count: count }) => ({ reason, count })),
    ),
    first_at: toTimestamp(Math.min(...times)),
    last_at: toTimestamp(Math.max(...times)),
  };
  return [summary];
}
