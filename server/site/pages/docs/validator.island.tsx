import type { AgentCard, LocatedProblem } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/layout.tsx';
import { count } from '../../lib/format.ts';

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
  const [problems, setProblems] = useState<LocatedProblem[]>();
  // The form would trim the text, and so shift its line numbers.
  const box = useRef<HTMLTextAreaElement>(null);

  async function check(): Promise<void> {
    setProblems(undefined);
    // The rules are larger than all the rest of the site, so they come only when they are wanted.
    const { problemsIn } = await import('./card-problems.ts');
    setProblems(await problemsIn(box.current?.value ?? ''));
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
            onInput={() => setProblems(undefined)}
          />
        </label>
      </Form>
      {problems?.length === 0 && <Notice tone="good">This card is valid.</Notice>}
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
