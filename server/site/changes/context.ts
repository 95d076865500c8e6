import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Result } from '../lib/results.ts';

export interface Change {
  title: string;
  /** What the dialog holds, once the session has a strong proof. */
  body: ComponentChildren;
}

export interface Changes {
  /** Opens the change's dialog, and asks for a strong proof first if there is none. */
  begin(change: Change): void;
  /** Makes the change, reports it and closes the dialog. */
  commit(work: () => Promise<Result>): Promise<void>;
}

export const ChangesContext = createContext<Changes | null>(null);

export const useChanges = (): Changes => useContext(ChangesContext) as Changes;
