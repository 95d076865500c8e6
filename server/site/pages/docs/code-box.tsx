import type { RefObject, VNode } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  label: string;
  text: string;
  box: RefObject<HTMLTextAreaElement | null>;
  onInput(text: string): void;
}

/** A text box with numbered lines. They do not wrap, so that each has one number. */
export function CodeBox({ label, text, box, onInput }: Props): VNode {
  const numbers = useRef<HTMLPreElement>(null);
  return (
    <div class="code-box">
      <label class="field">
        <span>{label}</span>
        <textarea
          ref={box}
          rows={16}
          wrap="off"
          required
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
          onScroll={({ currentTarget }) => numbers.current?.scrollTo(0, currentTarget.scrollTop)}
        />
      </label>
      <pre ref={numbers} aria-hidden="true">
        {text
          .split('\n')
          .map((_, index) => index + 1)
          .join('\n')}
      </pre>
    </div>
  );
}

export function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTo(0, (box.scrollHeight * line) / lines.length - box.clientHeight / 2);
}
