import type { VNode } from 'preact';
import { Field } from './fields.tsx';

/** The main search box, of a form that leads to /cards. */
export function NeedField({ initial }: { initial?: string }): VNode {
  return (
    <Field
      label="What do you need done?"
      name="need"
      type="search"
      placeholder="Translate a contract into French"
      initial={initial}
      optional
    />
  );
}
