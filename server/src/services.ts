import type { Query } from '@vrai/sdk';

// What two features offer to the whole server through the context.

/** Declares the time in which no instance was serving as a window. */
export interface Uptime {
  readonly markIsDue: boolean;
  /** Saves that this instance is alive, with the tallies. */
  mark(): Promise<void>;
  /** Something to wait for after a jump of the clock, so that reads find its window. Writes always do. */
  catchUp(): Promise<unknown> | undefined;
}

/** The index of the listed cards. */
export interface CardSearch {
  /** Sees everything that was committed before the call, by any instance. */
  find(search: Search): Promise<Matches>;
  /** Reads what has changed, so that the next search need not. */
  catchUp(): Promise<void>;
}

export interface Search {
  query: Query<'searchCards'> & { limit: number };
  /** The end of the page before. */
  after: Position | undefined;
  now: number;
}

/** A card's place: most relevant first, then best score, then oldest agent. */
export interface Rank {
  relevance: number;
  score: number;
  agentId: string;
}

export interface Matches {
  ranks: Rank[];
  /** What the other cards contributed to the order. Given again, they repeat it whatever was published since. */
  rarities: number[];
}

export type Position = Rank & Pick<Matches, 'rarities'>;
