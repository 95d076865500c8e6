import { type ComponentChildren, createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef } from 'preact/hooks';

export type Tone = 'good' | 'warn' | 'bad' | 'plain';

/** What a visitor is told after an action. */
export interface Result {
  text: ComponentChildren;
  /** `good` unless it says otherwise. */
  tone?: Tone;
  /** Shown this once, so it outlasts later actions until the visitor says that it is saved. */
  secret?: string;
  /** Such as one agent's key. A newer result about the same thing replaces this one. */
  about?: string;
  /** Asked whenever the page reloads its state. The words that it gives take the place of the text and the secret. */
  outdated?(): Promise<string | null>;
}

/** An action begins, the list changes, or the server's state may have changed. */
type Moment = 'action' | 'list' | 'change';
type Listener = { moment: Moment; react(): unknown };

export class PageResults {
  list: Result[] = [];
  #who?: string;
  readonly #listeners = new Set<Listener>();

  /** Shows a result, and resolves once the page has read the server's state again. */
  report = (result: Result): Promise<void> => {
    this.#show([...this.list.filter(({ about }) => !about || about !== result.about), result]);
    return this.refresh();
  };

  /** Reloads every `useLoad` on the page. */
  refresh = (): Promise<void> => this.#announce('change');

  dismiss = (result: Result): void => this.#show(this.list.filter((other) => other !== result));

  /** For signing out: the next person at this screen sees nothing of the last one's. */
  clear = (): void => this.#show([]);

  signedInAs(who: string, announcement?: Result): void {
    if (this.#who && this.#who !== who) this.#show(announcement ? [announcement] : []);
    this.#who = who;
  }

  beginAction = (): void => {
    this.#show(this.list.filter(({ secret }) => secret));
    this.#announce('action');
  };

  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #show(list: Result[]): void {
    this.list = list;
    this.#announce('list');
  }

  async #announce(moment: Moment): Promise<void> {
    await Promise.all([...this.#listeners].map((listener) => listener.moment === moment && listener.react()));
  }
}

export const ResultsContext = createContext(new PageResults());

export const useResults = (): PageResults => useContext(ResultsContext);

/** Reports what is true only while its component is on the page with this `key`, such as that a wait goes on. */
export function usePassingReport(key?: unknown): PageResults['report'] {
  const results = useResults();
  const shown = useRef<Result>(undefined);
  useEffect(() => () => shown.current && results.dismiss(shown.current), [results, key]);
  return (result) => {
    shown.current = result;
    return results.report(result);
  };
}

export function useMoment(moment: Moment, react: () => unknown): void {
  const results = useResults();
  const latest = useRef(react);
  latest.current = react;
  useLayoutEffect(() => results.listen({ moment, react: () => latest.current() }), [results, moment]);
}

/**
 * When somebody else is signed in, clears the results and shows the `announcement`. A session that merely ends leaves
 * them, because they may say why, or hold a key that is not saved yet.
 */
export function useSignedInAs(who: string | null | undefined, announcement?: Result): void {
  const results = useResults();
  useEffect(() => {
    if (who) results.signedInAs(who, announcement);
  }, [results, who]);
}
