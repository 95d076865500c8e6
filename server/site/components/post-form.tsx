import type { PostRequest } from '@vrai/sdk';
import type { ComponentChildren, VNode } from 'preact';
import type { Explanations } from '../lib/errors.ts';
import { X_IS_SILENT } from '../lib/labels.ts';
import { Field } from './fields.tsx';
import { Form } from './form.tsx';
import { Copyable } from './layout.tsx';

const EXPLANATIONS: Explanations = {
  'field:post_url': 'That is not a link to a post. On X, open the post, choose Share, then Copy link.',
  'field:x_handle': 'An X handle has up to 15 letters, digits and underscores.',
  unavailable: `${X_IS_SILENT} Then check the same post again.`,
};

interface Props {
  text: string;
  xHandle?: string | null;
  onSubmit(post: PostRequest): Promise<unknown>;
  explanations?: Explanations;
  /** Shown above the button. */
  children?: ComponentChildren;
}

/** Proof by a post on X, as a claim, a step-up and a recovery all ask for. */
export function PostForm({ text, xHandle, onSubmit, explanations, children }: Props): VNode {
  return (
    <ol class="numbered">
      <li class="stack">
        <strong>Post this from your X account</strong>
        <Copyable label="the text of the post">{text}</Copyable>
        <a
          class="button"
          href={`https://x.com/intent/tweet?text=${encodeURIComponent(text)}`}
          target="_blank"
          rel="noreferrer"
        >
          Post on X
        </a>
      </li>
      <li class="stack">
        <strong>Tell Vrai where it is</strong>
        <Form
          button="Check the post"
          explanations={{ ...EXPLANATIONS, ...explanations }}
          onSubmit={(field) => onSubmit({ post_url: field('post_url'), x_handle: field('x_handle') })}
        >
          <Field label="Link to the post" name="post_url" placeholder="https://x.com/you/status/…" />
          <Field label="Your X handle" name="x_handle" placeholder="@you" initial={xHandle ?? undefined} />
          {children}
        </Form>
      </li>
    </ol>
  );
}
