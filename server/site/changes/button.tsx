import type { ComponentChildren, VNode } from 'preact';
import { Button, Form, type Typed } from '../components/form.tsx';
import type { Explanations } from '../lib/errors.ts';
import type { Result } from '../lib/results.ts';
import { useChanges } from './context.ts';

/** Opens a dialog that holds the children. */
export function ChangeButton({
  label,
  title,
  children,
}: {
  label: string;
  title: string;
  children: ComponentChildren;
}): VNode {
  const { begin } = useChanges();
  return <Button onClick={() => begin({ title, body: children })}>{label}</Button>;
}

const EXPLANATIONS: Explanations = {
  not_found: 'That is no longer here. An earlier try or another tab may have dealt with it.',
  session_required: 'Your sign-in has ended, so nothing was changed. Sign in again.',
  no_answer: 'It may have been done all the same.',
};

interface Props {
  button: string;
  danger?: boolean;
  work(field: Typed): Promise<Result>;
  explanations?: Explanations;
  children?: ComponentChildren;
}

export function ChangeForm({ button, danger, work, explanations, children }: Props): VNode {
  const { commit } = useChanges();
  return (
    <Form
      button={button}
      look={danger ? 'danger' : 'primary'}
      explanations={{ ...EXPLANATIONS, ...explanations }}
      onSubmit={(field) => commit(() => work(field))}
    >
      {children}
    </Form>
  );
}

/** The result of a call that answers nothing. */
export async function saying(text: string, call: Promise<unknown>, about?: string): Promise<Result> {
  await call;
  return { text, about };
}
