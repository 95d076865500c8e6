import type { EventType } from '@vrai/sdk';
import type { Tx } from '../../storage/db.ts';
import type { LoggedEvent, Snapshot } from './snapshot.ts';

/** One ending to carry over. Without a `kind` it is housekeeping, and is not reported. */
export interface Ending {
  kind?: string;
  apply(tx: Tx): unknown;
}

/** A backup beside the data that came after it. */
export class Comparison {
  readonly backup: Snapshot;
  readonly newer: Snapshot;
  /** The events that the backup lacks. */
  readonly laterEvents: LoggedEvent[];
  readonly #happened: Map<string, LoggedEvent>;

  constructor(backup: Snapshot, newer: Snapshot) {
    this.backup = backup;
    this.newer = newer;
    this.laterEvents = [...newer.events.values()].filter(({ row }) => !backup.events.has(row.id));
    this.#happened = new Map(this.laterEvents.map((event) => [`${event.type} ${event.row.subjectId}`, event]));
  }

  /** The latest such event since the backup. */
  happened(type: EventType, subjectId: string): LoggedEvent | undefined {
    return this.#happened.get(`${type} ${subjectId}`);
  }

  /** A row that is merely missing may have been lost, which is what the backup is there to mend. */
  unaccounted(kind: 'agents' | 'owners'): string[] {
    const deletion = kind === 'agents' ? 'agent.deleted' : 'owner.deleted';
    return [...this.backup[kind].keys()].filter((id) => !this.newer[kind].has(id) && !this.happened(deletion, id));
  }
}

/** The rows of `rows` that `others` lacks. */
export function onlyIn<Row>(rows: Map<string, Row>, others: Map<string, unknown>): Row[] {
  return [...rows].flatMap(([key, row]) => (others.has(key) ? [] : [row]));
}
