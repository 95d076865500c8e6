/** What this tab wrote, for a browser that allows no storage. */
const unsaved = new Map<string, unknown>();

/** What this browser keeps through reloads, and shares between its tabs. */
export function readStored<Value>(key: string): Value | null {
  if (unsaved.has(key)) return unsaved.get(key) as Value | null;
  return attempt(() => JSON.parse(localStorage.getItem(key) ?? 'null'));
}

export function writeStored<Value>(key: string, value: Value | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

/** Reads what this tab kept, and forgets it. A browser that allows no storage has kept nothing. */
export function takeFromTab(key: string): string | null {
  return attempt(() => {
    const kept = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return kept;
  });
}

export function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}
