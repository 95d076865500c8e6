import { useEffect, useRef, useState } from 'preact/hooks';

export interface Load<Value> {
  /** Undefined until the first answer. It stays through a reload, even one that fails. */
  value?: Value;
  error?: unknown;
  reload(): Promise<void>;
}

/** Loads when the component appears, and afresh whenever `key` changes. A new `version` reloads in place. */
export function useLoad<Value>(load: () => Promise<Value>, key?: unknown, version?: unknown): Load<Value> {
  const [state, setState] = useState<{ key?: unknown; value?: Value; error?: unknown }>({});
  const latest = useRef(0);

  async function reload(): Promise<void> {
    const turn = ++latest.current;
    const result = await load().then(
      (value) => ({ value, error: undefined }),
      (error) => ({ error }),
    );
    if (turn === latest.current) setState((before) => ({ ...(before.key === key && before), key, ...result }));
  }

  useEffect(() => void reload(), [key, version]);
  return { ...(state.key === key && state), reload };
}
