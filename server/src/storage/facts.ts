import { type Row, rowsOf, type Selection } from './bulk.ts';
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
  const [[fact]] = await db.bulk.selectAll(factNamed(name));
  return factValue<Name>(fact);
}

/** For reading a fact in one statement with other rows. */
export function factNamed(name: keyof Facts): Selection<Row<'Fact'>[]> {
  return rowsOf('Fact', 'name', [name]);
}

export function factValue<Name extends keyof Facts>(fact: Row<'Fact'> | undefined): Facts[Name] | undefined {
  return fact && JSON.parse(fact.value);
}

export function writeFact<Name extends keyof Facts>(tx: Tx, name: Name, value: Facts[Name]): void {
  tx.bulk.upsert('Fact', 'name', [{ name, value: JSON.stringify(value) }]);
}
