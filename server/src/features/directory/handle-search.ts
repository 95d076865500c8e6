import type { Db } from '../../storage/db.ts';

/** Listed handles that contain `part`, in order. It walks the index of handles until the page is full. */
export async function handlesContaining(db: Db, part: string, after: string, limit: number): Promise<string[]> {
  // No handle holds anything else, and that includes LIKE's wildcards.
  if (!/^[a-z0-9-]+$/.test(part)) return [];
  const sql = `SELECT "handle" FROM "Listing" WHERE "handle" > ? AND "handle" LIKE ? ORDER BY "handle" LIMIT ${limit}`;
  return (await db.bulk.query<{ handle: string }>(sql, [after, `%${part}%`])).map(({ handle }) => handle);
}
