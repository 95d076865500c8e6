import { useLayoutEffect } from 'preact/hooks';
import { attempt, takeFromTab } from './storage.ts';

const notesKey = (): string => `vrai-parting-notes:${location.pathname}`;

/** If the visitor reloads or leaves while there is a `note`, this tab shows it when it next opens the page. */
export function usePartingNote(note: string | undefined): void {
  useLayoutEffect(() => {
    if (!note) return;
    const leave = (): unknown =>
      attempt(() => sessionStorage.setItem(notesKey(), JSON.stringify([...takePartingNotes(), note])));
    addEventListener('pagehide', leave);
    return () => removeEventListener('pagehide', leave);
  }, [note]);
}

export function takePartingNotes(): string[] {
  return [...new Set<string>(JSON.parse(takeFromTab(notesKey()) ?? '[]'))];
}
