import type { ComponentChildren, TargetedEvent, VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { type Explanations, explain, refusalOf } from '../lib/errors.ts';
import { Notice } from './layout.tsx';
import { SignedInPerson, StaffStepUp } from './staff-sign-in.tsx';

interface Props {
  button: ComponentChildren;
  /** Classes for the button, such as `primary`, `danger` and `small`. */
  look?: string;
  /** `field` gives what was typed under a name, trimmed. What this throws is shown. */
  onSubmit(field: (name: string) => string): Promise<unknown>;
  explanations?: Explanations;
  children?: ComponentChildren;
}

/** Every call that a visitor starts goes through this, with or without fields: it shows the wait and the failure. */
export function Form({ button, look = 'primary', onSubmit, explanations, children }: Props): VNode {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<VNode>();
  const isPerson = useContext(SignedInPerson);

  async function submit(event: TargetedEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const fields = new FormData(event.currentTarget);
    setBusy(true);
    setProblem(undefined);
    try {
      await onSubmit((name) => String(fields.get(name) ?? '').trim());
    } catch (error) {
      const needsSignIn = isPerson && refusalOf(error)?.code === 'step_up_required';
      setProblem(
        needsSignIn ? (
          <div class="stack">
            <StaffStepUp />
          </div>
        ) : (
          <span>{explain(error, explanations)}</span>
        ),
      );
    }
    setBusy(false);
  }

  return (
    <form class="stack" method="post" onSubmit={submit}>
      {children}
      {problem && <Notice tone="bad">{problem}</Notice>}
      {/* Not `disabled`, which would drop the keyboard's focus. */}
      <button type="submit" class={`button ${look}`} aria-disabled={busy}>
        {button}
      </button>
    </form>
  );
}

export function Button({
  look = 'small',
  onClick,
  children,
}: {
  look?: string;
  onClick(): void;
  children: ComponentChildren;
}): VNode {
  return (
    <button type="button" class={`button ${look}`} onClick={onClick}>
      {children}
    </button>
  );
}
