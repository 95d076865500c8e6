import type { Settings } from '../core/settings.ts';
import type { Restoration, RestorePlaces } from './restoration.ts';

export async function beginRestoration(settings: Settings, places: RestorePlaces, now: number): Promise<Restoration> {
  const stamp = new Date(now * 1000).toISOString().slice(0, 19).replace('T', '_').replace(/[-:]/g, '');
  const url = settings.VRAI_DATABASE_URL;
  return url
    ? (await import('./postgresql-restoration.ts')).restoreIntoPostgresql(url, places, stamp)
    : (await import('./sqlite-restoration.ts')).restoreIntoFolder(settings.VRAI_DATA_DIR, places, stamp);
}
