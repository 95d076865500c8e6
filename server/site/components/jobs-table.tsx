import { fromTimestamp, type Job, type JobPage, type JobParty } from '@vrai/sdk';
import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { words } from '../lib/format.ts';
import { Now } from '../lib/now.ts';
import { GradeTag } from './grade.tsx';
import { Empty, Table } from './layout.tsx';
import { Pages } from './pages.tsx';
import { When } from './time.tsx';

const JOBS_A_PAGE = 10;

interface Props {
  agentId: string;
  list(query: { limit: number; cursor?: string }): PromiseLike<JobPage>;
}

/** One agent's jobs, on either side. */
export function JobsTable({ agentId, list }: Props): VNode {
  const row = (job: Job): ComponentChildren[] => [
    <div key="job" title={job.job_id}>
      {job.caller.agent_id === agentId ? (
        <>
          Asked <Party of={job.callee} />
        </>
      ) : (
        <>
          Worked for <Party of={job.caller} />
        </>
      )}
      <div class="quiet">
        <When at={job.opened_at} />
      </div>
    </div>,
    job.outcome ? words(job.outcome) : <Missing of={job} />,
    job.grade ? <GradeTag grade={job.grade} /> : <Missing of={job} />,
  ];
  return (
    <Pages
      key={agentId}
      read={(cursor) => list({ limit: JOBS_A_PAGE, cursor })}
      whenEmpty={<Empty title="No jobs in the last 7 days" />}
    >
      {({ jobs }) => jobs.length > 0 && <Table head={['Job', 'Outcome', 'Grade']} rows={jobs.map(row)} />}
    </Pages>
  );
}

function Party({ of: { handle } }: { of: JobParty }): VNode {
  return handle ? <a href={`/a/${handle}`}>{handle}</a> : <span>a deleted agent</span>;
}

function Missing({ of: job }: { of: Job }): VNode {
  const isOpen = useContext(Now) < fromTimestamp(job.closes_at);
  return <span class="quiet">{isOpen ? 'Not yet' : 'None'}</span>;
}
