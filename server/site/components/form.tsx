import type { ComponentChildren, TargetedEvent, VNode } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { type Explanations, explain, isUnanswered, refusalOf } from '../lib/errors.ts';
import { useMoment, useResults } from '../lib/results.ts';
import { usePartingNote } from '../lib/use-parting-note.ts';
import { Notice } from './layout.tsx';
import { SignedInPerson, StaffStepUp } from './staff-sign-in.tsx';

/** Gives what was typed under a name, trimmed. */
export type Typed = (name: string) => string;

interface Props {
  button: ComponentChildren;
  /** Classes for the button, such as `primary`, `danger` and `small`. */
  look?: string;
  /** What this throws is shown. */
  onSubmit(field: Typed): Promise<unknown>;
  explanations?: Explanations;
  children?: ComponentChildren;
}

/** The second half of a double click lands on whatever the first has put there, such as the opposite switch. */
const isRepeat = ({ detail }: MouseEvent): boolean => detail > 1;

/**
 * Every call that a visitor starts goes through this, with or without fields. It shows the wait, and the failure until
 * the next edit or action. If the form has gone by then, the failure joins the page's results.
 */
export function Form({ button, look = 'primary', onSubmit, explanations, children }: Props): VNode {
  const results = useResults();
  const isPerson = useContext(SignedInPerson);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<VNode>();
  // State would be a render late for a second submit.
  const running = useRef(false);
  const forgetProblem = (): void => setProblem(undefined);
  useMoment('action', forgetProblem);
  const action = typeof button === 'string' ? `“${button}”` : 'That';
  const advice = explanations?.no_answer;
  const unanswered = `${action} got no answer. ${advice ?? 'This page shows how things stand now.'}`;
  usePartingNote(busy && advice ? unanswered : undefined);

  async function fail(form: HTMLFormElement, error: unknown): Promise<void> {
    // The call may have gone through with its answer lost, or failed because the page is out of date.
    await results.refresh();
    // What was read may take this form away, which shows only once it is drawn.
    await new Promise((drawn) => setTimeout(drawn));
    const words = explain(error, explanations);
    if (!form.isConnected) {
      results.report(
        isUnanswered(error) ? { tone: 'warn', text: unanswered } : { tone: 'bad', text: `${action} failed. ${words}` },
      );
    } else if (isPerson && refusalOf(error)?.code === 'step_up_required') {
      setProblem(
        <div class="stack">
          <StaffStepUp />
        </div>,
      );
    } else {
      setProblem(<span>{words}</span>);
    }
  }

  async function submit(event: TargetedEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (running.current) return;
    const form = event.currentTarget;
    const fields = new FormData(form);
    running.current = true;
    setBusy(true);
    results.beginAction();
    try {
      await onSubmit((name) => String(fields.get(name) ?? '').trim());
    } catch (error) {
      await fail(form, error);
    }
    running.current = false;
    setBusy(false);
  }

  return (
    <form class="stack" method="post" onSubmit={submit} onInput={forgetProblem}>
      {children}
      {problem && <Notice tone="bad">{problem}</Notice>}
      {/* Not `disabled`, which would drop the keyboard's focus. */}
      <button
        type="submit"
        class={`button ${look}`}
        aria-disabled={busy}
        onClick={(event) => isRepeat(event) && event.preventDefault()}
      >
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
    <button type="button" class={`button ${look}`} onClick={(event) => isRepeat(event) || onClick()}>
      {children}
    </button>
  );
}
