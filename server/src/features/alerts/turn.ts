import type { Tx } from '../../storage/db.ts';

export type Write = <Result>(work: (tx: Tx) => Promise<Result>) => Promise<Result>;

/** One destination's part in a run of the alerts job. */
export interface Turn {
  destinationId: string;
  dueBy: number;
  write: Write;
}
