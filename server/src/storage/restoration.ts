import type { Driver } from './driver.ts';

export interface RestorePlaces {
  /** The backup's folder. */
  backup: string;
  /** A data folder or a PostgreSQL URL with later data, if that is not where the backup is restored to. */
  newer?: string;
  /** The folder for a SQLite database that is replaced. */
  keepIn?: string;
}

/** A backup that has been loaded, but that no server can use until it is finished. */
export interface Restoration {
  openRestored(): Promise<Driver>;
  /** Throws if there is no later data, or it is damaged. */
  openNewer(): Promise<Driver>;
  /** Puts the backup into service, and says where the data that it replaces is kept, if there was any. */
  finish(): Promise<string | null>;
  /** Leaves the present data in service. */
  abandon(): Promise<void>;
}
