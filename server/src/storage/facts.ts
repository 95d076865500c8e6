import type { Module } from '@vrai/sdk';
import type { Period } from '@vrai/sdk/internal';
import type { Db, Row, Tx } from './db.ts';
import { rowsOf, type Selection } from './selections.ts';

export interface Facts {
  secret_fingerprint: string;
  last_alive_at: number;
  busy: boolean;
  modules: Module[];
  /** How far the daily walk over all agents has come: the last one done, or null once the day is finished. */
  scoring: { day: number; after: string | null; version?: string };
  uptime: {
    /** When each running instance last made its mark. */
    instances: Record<string, number>;
    /** A gap before a start. It is downtime unless one of these instances turns out to have been serving. */
    doubtfulGap?: Period & { instances: string[] };
    /** When the clock last made a jump that may yet turn out to be wrong. */
    jumpedAt?: number;
    /** A fall of the clock that undid no earlier jump, so that the earlier time may be the right one. */
    fall?: { from: number; to: number };
  };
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
