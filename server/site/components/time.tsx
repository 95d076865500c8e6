import { fromTimestamp, MINUTE_S } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { dateTime, duration } from '../lib/format.ts';
import { Now } from '../lib/now.ts';

// An island's clock ticks in steps, so what has just happened can look slightly ahead of it.
export const SLACK_S = 30;

/** "5 minutes ago" or "in 2 hours", with the exact time on hover. */
export function When({ at }: { at: string }): VNode {
  const ahead = fromTimestamp(at) - useContext(Now);
  const span = Math.abs(ahead) < MINUTE_S ? 'a moment' : duration(Math.abs(ahead));
  return (
    <time dateTime={at} title={dateTime(at)}>
      {ahead > SLACK_S ? `in ${span}` : `${span} ago`}
    </time>
  );
}
