import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { Now } from './now.ts';
import { useMoment } from './results.ts';

export interface Load<Value> {
  /** Undefined until the first answer. It stays through a reload, even one that fails. */
  value?: Value;
  error?: unknown;
  reload(): Promise<void>;
}

/**
 * The only way to hold the server's state. A new `key` drops the value and loads afresh. It reloads in place after
 * every result or failure on the page, when the tab is looked at again, and with each new `version`.
 */
export function useLoad<Value>(load: () => Promise<Value>, key?: unknown, version?: unknown): Load<Value> {
  const [state, setState] = useState<{ key?: unknown; value?: Value; error?: unknown }>({});
  // A `reload` that was handed out before the key changed must not ask the old question.
  const question = useRef({ load, key });
  question.current = { load, key };
  const latest = useRef<Promise<void>>(undefined);

  function reload(): Promise<void> {
    const { load, key } = question.current;
    const turn: Promise<void> = load()
      .then(
        (value) => ({ value, error: undefined }),
        (error) => ({ error }),
      )
      .then((answer) => {
        if (turn !== latest.current) return latest.current;
        setState((before) => ({ ...(before.key === key && before), key, ...answer }));
      });
    latest.current = turn;
    return turn;
  }

  useEffect(() => void reload(), [key, version]);
  useMoment('change', reload);
  useEffect(() => {
    const onReturn = (): unknown => document.hidden || reload();
    document.addEventListener('visibilitychange', onReturn);
    return () => document.removeEventListener('visibilitychange', onReturn);
  }, []);
  return { ...(state.key === key && state), reload };
}

/** For a queue, which others fill and empty: it also reads again at each tick of the clock. */
export function useLiveLoad<Value>(load: () => Promise<Value>, key?: unknown): Load<Value> {
  return useLoad(load, key, useContext(Now));
}
