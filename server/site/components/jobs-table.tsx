import { fromTimestamp, type Job, type JobPage, type JobParty } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { words } from '../lib/format.ts';
import { Now } from '../lib/now.ts';
import { useLoad } from '../lib/use-load.ts';
import { GradeTag } from './grade.tsx';
import { Empty, Table } from './layout.tsx';
import { Loaded, usePaging } from './loaded.tsx';
import { When } from './time.tsx';

const JOBS_A_PAGE = 10;

interface Props {
  agentId: string;
  list(query: { limit: number; cursor?: string }): PromiseLike<JobPage>;
}

/** One agent's jobs, on either side. */
export function JobsTable({ agentId, list }: Props): VNode {
  const { cursor, controls } = usePaging();
  const load = useLoad(async () => list({ limit: JOBS_A_PAGE, cursor }), `${agentId} ${cursor}`);
  return (
    <Loaded load={load}>
      {({ jobs, next_cursor: next }) => (
        <>
          {jobs.length > 0 ? (
            <Table
              head={['Opened', 'Job', 'Outcome', 'Grade']}
              rows={jobs.map((job) => [
                <When key="opened" at={job.opened_at} />,
                <span key="job" title={job.job_id}>
                  {job.caller.agent_id === agentId ? (
                    <>
                      Asked <Party of={job.callee} />
                    </>
                  ) : (
                    <>
                      Worked for <Party of={job.caller} />
                    </>
                  )}
                </span>,
                job.outcome ? words(job.outcome) : <Missing of={job} />,
                job.grade ? <GradeTag grade={job.grade} /> : <Missing of={job} />,
              ])}
            />
          ) : (
            <Empty title={cursor ? 'No older jobs' : 'No jobs in the last 7 days'} />
          )}
          {controls(next)}
        </>
      )}
    </Loaded>
  );
}

function Party({ of: { handle } }: { of: JobParty }): VNode {
  return handle ? <a href={`/a/${handle}`}>{handle}</a> : <span>a deleted agent</span>;
}

function Missing({ of: job }: { of: Job }): VNode {
  const isOpen = useContext(Now) < fromTimestamp(job.closes_at);
  return <span class="quiet">{isOpen ? 'Not yet' : 'None'}</span>;
}
