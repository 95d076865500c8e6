import type { Settings } from '../core/settings.ts';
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

export async function beginRestoration(settings: Settings, places: RestorePlaces, now: number): Promise<Restoration> {
  const stamp = new Date(now * 1000).toISOString().slice(0, 19).replace('T', '_').replace(/[-:]/g, '');
  const url = settings.VRAI_DATABASE_URL;
  return url
    ? (await import('./postgresql-restoration.ts')).restoreIntoPostgresql(url, places, stamp)
    : (await import('./sqlite-restoration.ts')).restoreIntoFolder(settings.VRAI_DATA_DIR, places, stamp);
}
