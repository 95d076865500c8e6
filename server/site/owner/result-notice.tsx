import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../components/form.tsx';
import { Copyable, Notice } from '../components/layout.tsx';
import { useFocus } from '../lib/use-focus.ts';
import type { Result } from './changes.ts';

/** The latest result, and every secret that is not yet saved. Reporting nothing clears the former. */
export function useResults(): { notices: VNode[]; report(result?: Result): void } {
  const [results, setResults] = useState<Result[]>([]);
  const dismiss = (result: Result): void => setResults(results.filter((other) => other !== result));
  return {
    notices: results.map((result) => <ResultNotice key={result} result={result} onDismiss={() => dismiss(result)} />),
    report: (result) => setResults((before) => [...before.filter(({ secret }) => secret), ...(result ? [result] : [])]),
  };
}

function ResultNotice({ result, onDismiss }: { result: Result; onDismiss(): void }): VNode {
  const { text, failed, secret } = result;
  const notice = useFocus<HTMLDivElement>();

  useEffect(() => {
    if (!secret) return;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [secret]);

  return (
    <div class="result" ref={notice} tabIndex={-1}>
      <Notice tone={failed ? 'bad' : 'good'}>
        <div class={secret ? 'stack' : 'spread'}>
          <span>{text}</span>
          {secret && <Copyable label="the secret">{secret}</Copyable>}
          <Button onClick={onDismiss}>{secret ? 'I have saved it' : 'Dismiss'}</Button>
        </div>
      </Notice>
    </div>
  );
}
