import { type CheckInRecord, DAY_S } from '@vrai/sdk';
import type { VNode } from 'preact';
import { coverageClass } from '../../components/agent.tsx';
import { Panel, Table } from '../../components/layout.tsx';
import { day, number } from '../../lib/format.ts';

const PITCH = 20;
const BAR = { width: 15, height: 96, least: 3 };
const KEY = {
  full: '90% or more',
  partial: 'Part of the day',
  missed: 'Under 10%',
  before: 'Before the claim, not counted',
};

export function CheckInChart({ record, claimedAt }: { record: CheckInRecord; claimedAt: string | null }): VNode {
  const days = record.daily.map((entry) => {
    const share = Math.min(1, entry.credit_s / DAY_S);
    const before = !claimedAt || entry.day < claimedAt.slice(0, 10);
    const covered = `${Math.floor(100 * share)}%${before ? ', before the claim' : ''}`;
    return {
      ...entry,
      label: day(entry.day),
      share,
      covered,
      kind: before ? 'before' : coverageClass(Math.floor(10 * share)),
    };
  });
  const total =
    record.received > 0 ? `${number(record.on_time)} of ${number(record.received)} on time` : 'None in these days';
  return (
    <Panel title={`Check-ins, last ${record.days} days`} aside={<span class="quiet">{total}</span>}>
      <div class="stack tight">
        <svg
          class="chart"
          viewBox={`0 0 ${(days.length - 1) * PITCH + BAR.width} ${BAR.height}`}
          role="img"
          aria-label="The share of each day covered by on-time check-ins. The table below has the figures."
        >
          {days.map(({ label, share, covered, kind }, index) => {
            const height = Math.max(BAR.least, Math.round(BAR.height * share));
            return (
              <g key={label}>
                <title>{`${label}: ${covered}`}</title>
                <rect class="track" x={index * PITCH} width={BAR.width} height={BAR.height} rx="3" />
                <rect class={kind} x={index * PITCH} y={BAR.height - height} width={BAR.width} height={height} rx="3" />
              </g>
            );
          })}
        </svg>
        <div class="spread quiet">
          <span>{days[0]?.label}</span>
          <span>{days.at(-1)?.label}</span>
        </div>
      </div>
      <ul class="row wide key quiet">
        {Object.entries(KEY).map(([kind, meaning]) => (
          <li key={kind} class={kind}>
            {meaning}
          </li>
        ))}
      </ul>
      <details>
        <summary>Day by day</summary>
        <Table
          head={['Day', 'Received', 'On time', 'Covered']}
          rows={days.map((one) => [one.label, one.received, one.on_time, one.covered])}
        />
      </details>
    </Panel>
  );
}
