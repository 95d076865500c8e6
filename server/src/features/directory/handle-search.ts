import { setImmediate } from 'node:timers/promises';
import type { Db } from '../../storage/db.ts';

/** About a millisecond's work. SQLite reads on the event loop, so other requests get their turn between stretches. */
const HANDLES_A_STRETCH = 20_000;

/** Listed handles that contain `part`, in order. It walks the index of handles until the page is full. */
export async function handlesContaining(
  db: Db,
  part: string,
  after: string,
  limit: number,
  stretch: number = HANDLES_A_STRETCH,
): Promise<string[]> {
  // No handle holds anything else, and that includes LIKE's wildcards.
  if (!/^[a-z0-9-]+$/.test(part)) return [];
  const found: string[] = [];
  for (let from = after; ; await setImmediate()) {
    const [last] = await handles(db, `"handle" > ? ORDER BY "handle" LIMIT 1 OFFSET ${stretch - 1}`, [from]);
    const [range, ends] = last ? ['"handle" > ? AND "handle" <= ?', [from, last]] : ['"handle" > ?', [from]];
    const matching = `${range} AND "handle" LIKE ? ORDER BY "handle" LIMIT ${limit - found.length}`;
    found.push(...(await handles(db, matching, [...ends, `%${part}%`])));
    if (!last || found.length === limit) return found;
    from = last;
  }
}

async function handles(db: Db, where: string, values: string[]): Promise<string[]> {
  const rows = await db.bulk.query<{ handle: string }>(`SELECT "handle" FROM "Listing" WHERE ${where}`, values);
  return rows.map(({ handle }) => handle);
}
