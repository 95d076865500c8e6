import { GRADE_MEMORY_DAYS, type GradeCounts, OWNERS_IN_ONE_VOICE, type Ratings } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Empty, Panel, Table } from '../../components/layout.tsx';
import { number } from '../../lib/format.ts';

const row = (name: string, { owners, good, bad, failed }: GradeCounts): string[] => [
  name,
  ...[owners, good, bad, failed].map(number),
];

export function RatingsPanel({ ratings: { vouched, others } }: { ratings: Ratings }): VNode {
  return (
    <Panel
      title={`Grades of the last ${GRADE_MEMORY_DAYS} days`}
      aside={<a href="/docs/score#grades">How they count</a>}
    >
      {vouched.owners + others.owners > 0 ? (
        <>
          <Table
            head={['From', 'Owners', 'Good', 'Bad', 'Failed']}
            rows={[row('Vouched', vouched), row('Unvouched', others)]}
          />
          <p class="quiet">
            Each owner that the operator vouches for has one voice. All the unvouched share one, and it takes{' '}
            {OWNERS_IN_ONE_VOICE} of them to fill it. Today’s grades reach the score tomorrow.
          </p>
        </>
      ) : (
        <Empty title="No other owner has graded its work" />
      )}
    </Panel>
  );
}
