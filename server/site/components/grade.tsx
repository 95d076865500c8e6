import type { Grade } from '@vrai/sdk';
import type { VNode } from 'preact';
import { words } from '../lib/format.ts';
import { Tag } from './layout.tsx';

const TONES = { good: 'good', bad: 'warn', failed: 'bad' } as const;

export function GradeTag({ grade }: { grade: Grade }): VNode {
  return <Tag tone={TONES[grade]}>{words(grade)}</Tag>;
}
