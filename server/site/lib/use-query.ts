import { useState } from 'preact/hooks';

export const queryValue = (name: string): string => new URLSearchParams(location.search).get(name) ?? '';

/** An empty value takes the name out of the address. */
export function setQueryValue(name: string, value: string): void {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  history.replaceState(history.state, '', url);
}

/** State that lives in the address, so that it survives a reload and a visit to the sign-in provider. */
export function useQuery(name: string): [string, (value: string) => void] {
  const [value, setValue] = useState(() => queryValue(name));

  function store(next: string): void {
    setQueryValue(name, next);
    setValue(next);
  }
  return [value, store];
}
