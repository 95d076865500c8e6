import type { ComponentChildren, VNode } from 'preact';
import { ChangeButton, ChangeForm } from '../changes/button.tsx';
import { Form, type Typed } from '../components/form.tsx';
import type { Explanations } from '../lib/errors.ts';
import { type Result, useResults } from '../lib/results.ts';

const EXPLANATIONS: Explanations = {
  invalid_key: 'Nothing was changed, because the token was refused.',
  module_not_active: 'The module that this needs has been closed.',
  no_answer: 'It may have been done all the same. The audit log would show it.',
};

interface Props {
  /** The words on the button, which name whom it affects. */
  action: string;
  danger?: boolean;
  decide(field: Typed): Promise<Result>;
  explanations?: Explanations;
  children: ComponentChildren;
}

/** A button that says what will happen, and asks once more. */
export function Decision({ label, ...form }: Props & { label: string }): VNode {
  return (
    <ChangeButton label={label} title={form.action}>
      <DecisionForm {...form} />
    </ChangeButton>
  );
}

export function DecisionForm({ action, danger, decide, explanations, children }: Props): VNode {
  return (
    <ChangeForm button={action} danger={danger} work={decide} explanations={{ ...EXPLANATIONS, ...explanations }}>
      {children}
    </ChangeForm>
  );
}

/** For what needs no second question. */
export function Action({ label, act }: { label: string; act(): Promise<Result> }): VNode {
  const { report } = useResults();
  return <Form button={label} look="small" explanations={EXPLANATIONS} onSubmit={async () => report(await act())} />;
}
