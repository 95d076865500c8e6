import type { Row, Tx } from './db.ts';
import { rowsOf, type Selection } from './selections.ts';

export type CounterName = 'registrations' | 'requests' | 'check_ins';

/** Every day of a counter that is still kept. */
export function countsNamed(name: CounterName): Selection<Row<'Counter'>[]> {
  return rowsOf('Counter', 'name', [name]);
}

export function countOn(counts: Row<'Counter'>[], day: number): number {
  return counts.find((count) => count.day === day)?.value ?? 0;
}

export function writeCount(tx: Tx, name: CounterName, day: number, value: number): void {
  tx.bulk.upsert('Counter', ['name', 'day'], [{ name, day, value }]);
}

/** A daily count that is too frequent to store each time: it gathers in memory and is saved every second. */
export class Tally {
  readonly #name: CounterName;
  readonly #unsaved = new Map<number, number>();
  /** The total of all instances at the last save. */
  #saved = { day: 0, total: 0 };

  constructor(name: CounterName) {
    this.#name = name;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  add(day: number, amount = 1): void {
    const unsaved = this.unsavedOn(day) + amount;
    if (unsaved === 0) this.#unsaved.delete(day);
    else this.#unsaved.set(day, unsaved);
  }

  unsavedOn(day: number): number {
    return this.#unsaved.get(day) ?? 0;
  }

  totalOn(day: number): number {
    return (this.#saved.day === day ? this.#saved.total : 0) + this.unsavedOn(day);
  }

  /** Writes what has gathered. */
  async save(tx: Tx, today: number): Promise<void> {
    const [counts] = await tx.bulk.selectAll(countsNamed(this.#name));
    const amounts = new Map(this.#unsaved);
    for (const [day, amount] of amounts) writeCount(tx, this.#name, day, countOn(counts, day) + amount);
    const total = countOn(counts, today) + (amounts.get(today) ?? 0);
    tx.afterCommit(() => {
      for (const [day, amount] of amounts) this.add(day, -amount);
      this.#saved = { day: today, total };
    });
  }
}
