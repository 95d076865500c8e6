import type { ComponentChildren, VNode } from 'preact';
import { Field } from './fields.tsx';
import { Form } from './form.tsx';

interface Props {
  label: string;
  button?: string;
  placeholder?: string;
  text: string;
  onSearch(text: string): void;
  /** More filters. */
  children?: ComponentChildren;
}

export function Search({ label, button = 'Search', placeholder, text, onSearch, children }: Props): VNode {
  return (
    <search class="line fleet-filters">
      <Form button={button} look="" onSubmit={async (field) => onSearch(field('q'))}>
        <Field label={label} name="q" type="search" placeholder={placeholder} initial={text} optional />
      </Form>
      {children}
    </search>
  );
}
