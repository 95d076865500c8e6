import type { A2AImport } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, Form } from '../../components/form.tsx';
import { Notice } from '../../components/layout.tsx';
import { count } from '../../lib/format.ts';
import type { Finding, Verdict } from './card-problems.ts';
import { CodeBox, selectLine } from './code-box.tsx';
import { SAMPLE_CARD } from './sample-card.ts';

const FINDINGS_SHOWN = 50;

const asText = (card: object): string => JSON.stringify(card, null, 2);

export default function Validator(): VNode {
  const [text, setText] = useState(asText(SAMPLE_CARD));
  const [checked, setChecked] = useState<{ text: string; verdict: Verdict }>();
  const [conversion, setConversion] = useState<{ original: string; notes: string[] }>();
  const box = useRef<HTMLTextAreaElement>(null);

  async function check(next: string): Promise<void> {
    setText(next);
    // The rules are larger than all the rest of the site, so they come only when they are wanted.
    const { judgeText } = await import('./card-problems.ts');
    setChecked({ text: next, verdict: await judgeText(next) });
  }

  function convert({ card, warnings }: A2AImport): Promise<void> {
    setConversion({ original: text, notes: warnings });
    return check(asText(card));
  }

  function undo(original: string): Promise<void> {
    setConversion(undefined);
    return check(original);
  }

  // What is left to mend stays while it is being mended. A verdict holds only for the text that it was about.
  const verdict = checked?.verdict;
  const isCurrent = checked?.text === text;
  const list = { isCurrent, onPick: (line: number) => box.current && selectLine(box.current, line) };
  return (
    <div class="stack">
      <Form button="Validate" onSubmit={() => check(text)}>
        <CodeBox label="Agent Card, as JSON" text={text} box={box} onInput={setText} />
      </Form>
      {verdict?.kind === 'valid' && isCurrent && <Valid sendable={verdict.sendable} />}
      {verdict?.kind === 'valid' && <Findings noun="warning" of={verdict.warnings} {...list} />}
      {verdict?.kind === 'invalid' && <Findings noun="problem" of={verdict.problems} {...list} />}
      {verdict?.kind === 'a2a' && isCurrent && (
        <Form button="Convert" onSubmit={() => convert(verdict.converted)}>
          <Notice>This is an A2A card. Vrai lists Agent Cards, and can make one from it.</Notice>
        </Form>
      )}
      {conversion && (
        <Notice>
          <div class="spread">
            <strong>Converted from A2A</strong>
            <Button onClick={() => undo(conversion.original)}>Put the A2A card back</Button>
          </div>
          <ul class="problems">
            {conversion.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Notice>
      )}
    </div>
  );
}

function Valid({ sendable }: { sendable: boolean }): VNode {
  if (sendable) return <Notice tone="good">This card is valid.</Notice>;
  return (
    <Notice tone="warn">
      The card is valid, but only <code>vrai card publish</code> accepts this text. The API and the skill need plain
      JSON of at most 64 KiB, with both times in <code>metadata</code>: no comments, no trailing commas, and no{' '}
      <code>$schema</code> but the schema’s own id.
    </Notice>
  );
}

interface FindingsProps {
  noun: 'problem' | 'warning';
  of: Finding[];
  isCurrent: boolean;
  onPick(line: number): void;
}

function Findings({ noun, of: findings, isCurrent, onPick }: FindingsProps): VNode | null {
  if (findings.length === 0) return null;
  return (
    <Notice tone={noun === 'problem' ? 'bad' : 'warn'}>
      <strong>
        {count(findings.length, noun)}
        {!isCurrent && ' before your last edit'}
        {findings.length > FINDINGS_SHOWN && `; these are the first ${FINDINGS_SHOWN}`}
      </strong>
      <ul class="problems">
        {findings.slice(0, FINDINGS_SHOWN).map(({ line, path, message }) => (
          <li key={`${path} ${message}`}>
            <button type="button" onClick={() => onPick(line)}>
              Line {line}
            </button>
            : {path && <code>{path}</code>} {message}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
