import {
  type AgentState,
  fromTimestamp,
  type Liveness as LivenessState,
  MINUTE_S,
  type Proof,
  RECORD_DAYS,
  type ScoreSummary,
  type Status,
} from '@vrai/sdk';
import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { dateTime, duration } from '../lib/format.ts';
import { LIVENESS_NAMES } from '../lib/labels.ts';
import { Now } from '../lib/now.ts';
import type { Tone } from '../lib/results.ts';
import { Outside, Tag } from './layout.tsx';

const BAR_PITCH = 6;
const FULL_DAY = 9;
const LIVENESS_TONES: Record<LivenessState, Tone> = { online: 'good', offline: 'bad', paused: 'warn', never: 'plain' };

export function Monogram({ handle, large }: { handle: string; large?: boolean }): VNode {
  return (
    <span class={large ? 'monogram large' : 'monogram'} aria-hidden="true">
      {handle[0]}
    </span>
  );
}

export function AgentName({
  handle,
  href = `/a/${handle}`,
  children,
}: {
  handle: string;
  href?: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="agent-name">
      <Monogram handle={handle} />
      <div>
        <a href={href}>{handle}</a>
        {children && <div class="quiet">{children}</div>}
      </div>
    </div>
  );
}

export function XAccount({ handle }: { handle: string }): VNode {
  return <Outside href={`https://x.com/${handle}`}>@{handle}</Outside>;
}

export function Liveness({ state = 'claimed', liveness }: { state?: AgentState; liveness: LivenessState }): VNode {
  if (state === 'suspended') return <Tag tone="bad">Suspended</Tag>;
  if (state === 'unclaimed') return <Tag tone="warn">Unclaimed</Tag>;
  return <span class={`tag dotted ${LIVENESS_TONES[liveness]}`}>{LIVENESS_NAMES[liveness]}</span>;
}

/** How long an agent has been in its state. */
export function InStateFor({ status: { liveness, since } }: { status: Status }): VNode {
  const span = useContext(Now) - fromTimestamp(since);
  return (
    <time class="quiet" dateTime={since} title={`Since ${dateTime(since)}`}>
      {liveness === 'never' && 'awaited '}
      {span < MINUTE_S ? 'since a moment ago' : `for ${duration(span)}`}
    </time>
  );
}

export function ScoreFigure({ score }: { score: ScoreSummary | null }): VNode {
  return (
    <div class="score-figure">
      <strong>{score?.value ?? '–'}</strong>
      <span class="quiet">{score?.state ?? 'no score'}</span>
    </div>
  );
}

/** The class that colours a day by its coverage in tenths. */
export function coverageClass(tenths: number): string {
  return tenths >= FULL_DAY ? 'full' : tenths > 0 ? 'partial' : 'missed';
}

/** One bar a day, oldest first. A day before the claim is a dot. */
export function Signature({ of }: { of: string | null }): VNode {
  const days = [...(of ?? '-'.repeat(RECORD_DAYS))];
  const counted = days.filter((digit) => digit !== '-').map(Number);
  const full = counted.filter((tenths) => tenths === FULL_DAY).length;
  const label = counted.length > 0 ? `${full} of ${counted.length} days at least 90% covered` : 'No days on record';
  return (
    <svg class="signature" viewBox={`0 0 ${RECORD_DAYS * BAR_PITCH - 2} 22`} role="img" aria-label={label}>
      {days.map((digit, index) => {
        const height = 4 + 2 * (Number(digit) || 0);
        const kind = digit === '-' ? 'before' : coverageClass(Number(digit));
        return (
          <rect key={index} class={kind} x={index * BAR_PITCH} y={22 - height} width="4" height={height} rx="1.2" />
        );
      })}
    </svg>
  );
}

export function ProofValue({ proof }: { proof: Proof }): VNode {
  if (proof.type === 'github') return <Outside href={`https://github.com/${proof.value}`}>{proof.value}</Outside>;
  if (proof.type === 'wallet') return <span>Address kept private</span>;
  if (proof.type === 'domain') return <bdi>{proof.untrusted_value}</bdi>;
  return <span title={proof.value}>Token {proof.value.split(/\D/).at(-1)}</span>;
}

/** Sets text that an agent wrote apart from Vrai's own. */
export function AgentText({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="agent-text">
      <p class="agent-text-label">Written by the agent, not checked by Vrai</p>
      <div class="stack tight">{children}</div>
    </div>
  );
}

export function Description({ text }: { text: string | null }): VNode | null {
  if (!text) return null;
  return (
    <AgentText>
      <p dir="auto" class="lines">
        {text}
      </p>
    </AgentText>
  );
}
