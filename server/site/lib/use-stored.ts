import { useState } from 'preact/hooks';
import { readStored, writeStored } from './storage.ts';

/** State that this browser keeps through reloads. */
export function useStored<Value>(key: string): [Value | null, (value: Value | null) => void] {
  const [value, setValue] = useState(() => readStored<Value>(key));

  function store(next: Value | null): void {
    writeStored(key, next);
    setValue(next);
  }
  return [value, store];
}
