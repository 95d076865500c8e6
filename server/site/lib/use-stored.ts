import { useState } from 'preact/hooks';

/** State that this browser keeps through reloads. Where it allows no storage, this is ordinary state. */
export function useStored<Value>(key: string): [Value | null, (value: Value | null) => void] {
  const [value, setValue] = useState<Value | null>(() =>
    attempt(() => JSON.parse(localStorage.getItem(key) ?? 'null')),
  );

  function store(next: Value | null): void {
    attempt(() => (next === null ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(next))));
    setValue(next);
  }
  return [value, store];
}

export function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}
