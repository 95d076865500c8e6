import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../components/dialog.tsx';
import { Button, Form } from '../components/form.tsx';
import type { Explanations } from '../lib/errors.ts';

interface Props {
  label: string;
  /** The title of the dialog, and the words on its button. */
  action: string;
  danger?: boolean;
  decide(field: (name: string) => string): Promise<unknown>;
  explanations?: Explanations;
  children: ComponentChildren;
}

/** A button that says what will happen, and asks once more. */
export function Decision({ label, action, danger, decide, explanations, children }: Props): VNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{label}</Button>
      {open && (
        <Dialog title={action} onClose={close}>
          <Form
            button={action}
            look={danger ? 'danger' : 'primary'}
            explanations={explanations}
            onSubmit={(field) => decide(field).then(close)}
          >
            {children}
          </Form>
        </Dialog>
      )}
    </>
  );
}
