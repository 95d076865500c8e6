import type { Db, Tx } from './db.ts';

interface Facts {
  secret_fingerprint: string;
  last_alive_at: number;
  busy: boolean;
  /** How far the daily scoring has come: the last agent done, or null once the day is finished. */
  scoring: { day: number; after: string | null };
  /** When each signing key was replaced; the length is the number of the current one. */
  signing_keys_replaced_at: number[];
}

export async function readFact<Name extends keyof Facts>(db: Db, name: Name): Promise<Facts[Name] | undefined> {
  const [fact] = await db.bulk.select('Fact', 'name', [name]);
  return fact && JSON.parse(fact.value);
}

export function writeFact<Name extends keyof Facts>(tx: Tx, name: Name, value: Facts[Name]): Promise<void> {
  return tx.bulk.upsert('Fact', 'name', [{ name, value: JSON.stringify(value) }]);
}
