import { fromTimestamp, MINUTE_S } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { dateTime, duration } from '../lib/format.ts';
import { Now } from '../lib/now.ts';

/** "5 minutes ago" or "in 2 hours", with the exact time on hover. */
export function When({ at }: { at: string }): VNode {
  const ahead = fromTimestamp(at) - useContext(Now);
  const span = duration(Math.abs(ahead));
  return (
    <time dateTime={at} title={dateTime(at)}>
      {Math.abs(ahead) < MINUTE_S ? 'just now' : ahead > 0 ? `in ${span}` : `${span} ago`}
    </time>
  );
}
