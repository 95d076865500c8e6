import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { PageResults, type Result, ResultsContext, useMoment, useResults } from '../lib/results.ts';
import { useFocus } from '../lib/use-focus.ts';
import { useLoad } from '../lib/use-load.ts';
import { takePartingNotes, usePartingNote } from '../lib/use-parting-note.ts';
import { Button } from './form.tsx';
import { Copyable, Notice } from './layout.tsx';

const SECRET_IS_GONE =
  'This page was left while it showed a key, token or link that Vrai shows only once. If you did not save it, make a new one.';

/** Wraps an island, and shows above it what its children report through `useResults`. */
export function Results({ children }: { children: ComponentChildren }): VNode {
  const [results] = useState(() => new PageResults());
  return (
    <ResultsContext.Provider value={results}>
      <ResultList />
      {children}
    </ResultsContext.Provider>
  );
}

function ResultList(): VNode {
  const results = useResults();
  const [list, setList] = useState(results.list);
  useMoment('list', () => setList(results.list));
  useEffect(() => {
    for (const text of takePartingNotes()) results.report({ tone: 'warn', text });
  }, []);
  return (
    <>
      {list.map((result) => (
        <ResultNotice key={result} result={result} onDismiss={() => results.dismiss(result)} />
      ))}
    </>
  );
}

function ResultNotice({ result, onDismiss }: { result: Result; onDismiss(): void }): VNode {
  const { value: outdated } = useLoad(async () => result.outdated?.());
  const { text, tone = 'good', secret }: Result = outdated ? { text: outdated, tone: 'warn' } : result;
  const notice = useFocus<HTMLDivElement>();
  usePartingNote(secret && SECRET_IS_GONE);

  useLayoutEffect(() => {
    if (!secret) return;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [secret]);

  return (
    <div class="result" ref={notice} tabIndex={-1}>
      <Notice tone={tone}>
        <div class={secret ? 'stack' : 'spread'}>
          <span>{text}</span>
          {secret && <Copyable label="the secret">{secret}</Copyable>}
          <Button onClick={onDismiss}>{secret ? 'I have saved it' : 'Dismiss'}</Button>
        </div>
      </Notice>
    </div>
  );
}
