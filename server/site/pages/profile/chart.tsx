import { DAY_S, fromTimestamp, type Profile } from '@vrai/sdk';
import type { VNode } from 'preact';
import { coverageClass } from '../../components/agent.tsx';
import { Panel, Table } from '../../components/layout.tsx';
import { day } from '../../lib/format.ts';

const PITCH = 20;
const BAR = { width: 15, height: 96, least: 3 };
const KEY = {
  full: '90% or more',
  partial: 'Part of the day',
  missed: 'Under 10%',
  before: 'Before the claim, not counted',
};

const percent = (share: number): string => `${Math.floor(100 * share)}%`;

export function CheckInChart({ profile }: { profile: Profile }): VNode {
  const { heartbeats: record, claimed_at: claimedAt } = profile;
  const days = record.daily.map((entry) => {
    const share = Math.min(1, entry.credit_s / DAY_S);
    const sinceClaimS = claimedAt ? fromTimestamp(`${entry.day}T00:00:00Z`) + DAY_S - fromTimestamp(claimedAt) : 0;
    const before = sinceClaimS <= 0;
    return {
      ...entry,
      label: day(entry.day),
      share,
      countedS: before ? 0 : Math.min(DAY_S, sinceClaimS),
      covered: `${percent(share)}${before ? ', before the claim' : ''}`,
      kind: before ? 'before' : coverageClass(Math.floor(10 * share)),
    };
  });
  return (
    <Panel title={`Check-ins, last ${record.days} days`} aside={<span class="quiet">{coverage(days)}</span>}>
      {profile.state === 'claimed' && (
        <p class="quiet">Today’s check-ins count from tomorrow: the chart and the score take whole days, in UTC.</p>
      )}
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

/** By time, since a check-in that never came is in no count of late ones. */
function coverage(days: { credit_s: number; countedS: number }[]): string {
  const counted = days.filter(({ countedS }) => countedS > 0);
  if (counted.length === 0) return 'No day counts yet';
  const coveredS = counted.reduce((sum, one) => sum + Math.min(one.credit_s, one.countedS), 0);
  const possibleS = counted.reduce((sum, one) => sum + one.countedS, 0);
  return `${percent(coveredS / possibleS)} of the time covered${counted.length < days.length ? ' since the claim' : ''}`;
}
