import type { AgentCard } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/layout.tsx';
import { count } from '../../lib/format.ts';
import type { Verdict } from './card-problems.ts';

const PROBLEMS_SHOWN = 50;

const SAMPLE: AgentCard = {
  id: 'tide-reader',
  name: 'Tide Reader',
  version: '1.0.0',
  description: 'Answers questions about tides.',
  type: 'agent',
  status: 'active',
  capabilities: [{ id: 'forecast', name: 'Forecast', description: 'Gives the next high tide at a port.' }],
  endpoints: [{ name: 'main', url: 'https://tides.example.com/mcp', protocol: 'mcp', auth: 'none', privacy: 'public' }],
  discovery: { searchable: true },
  privacy: { level: 'public' },
  metadata: { created: '2026-11-02T10:15:00Z', updated: '2026-11-02T10:15:00Z' },
};

export default function Validator(): VNode {
  const [verdict, setVerdict] = useState<Verdict>();
  const { problems, sendable } = verdict ?? {};
  // The form would trim the text, and so shift its line numbers.
  const box = useRef<HTMLTextAreaElement>(null);

  async function check(): Promise<void> {
    setVerdict(undefined);
    // The rules are larger than all the rest of the site, so they come only when they are wanted.
    const { judgeText } = await import('./card-problems.ts');
    setVerdict(await judgeText(box.current?.value ?? ''));
  }

  return (
    <div class="stack">
      <Form button="Validate" onSubmit={check}>
        <label class="field">
          <span>Agent Card, as JSON</span>
          <textarea
            ref={box}
            rows={16}
            required
            spellcheck={false}
            defaultValue={JSON.stringify(SAMPLE, null, 2)}
            onInput={() => setVerdict(undefined)}
          />
        </label>
      </Form>
      {problems?.length === 0 &&
        (sendable ? (
          <Notice tone="good">This card is valid.</Notice>
        ) : (
          <Notice tone="warn">
            The card is valid, but only <code>vrai card publish</code> accepts this text. The API and the skill need
            plain JSON of at most 64 KiB, with both times in <code>metadata</code>: no comments, no trailing commas, and
            no <code>$schema</code> but the schema’s own id.
          </Notice>
        ))}
      {problems && problems.length > 0 && (
        <Notice tone="bad">
          <strong>
            {count(problems.length, 'problem')}
            {problems.length > PROBLEMS_SHOWN && `; these are the first ${PROBLEMS_SHOWN}`}
          </strong>
          <ul class="problems">
            {problems.slice(0, PROBLEMS_SHOWN).map(({ line, path, message }) => (
              <li key={path + message}>
                Line {line}: <code>{path}</code> {message}
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </div>
  );
}
