import type { Tx } from './db.ts';

export type CounterName = 'registrations' | 'requests' | 'check_ins';

/** Adds to a day's count and gives the new total. */
export async function addToCounter(tx: Tx, name: CounterName, day: number, amount: number): Promise<number> {
  const [counter] = await tx.bulk.query<{ value: number }>(
    `INSERT INTO "Counter" ("name", "day", "value") VALUES (?, ?, ?)
     ON CONFLICT ("name", "day") DO UPDATE SET "value" = "Counter"."value" + excluded."value" RETURNING "value"`,
    [name, day, amount],
  );
  return Number(counter?.value);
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

  /** Writes what has gathered. Call the function it gives once the transaction has committed. */
  async save(tx: Tx, today: number): Promise<() => void> {
    const amounts = new Map([[today, 0], ...this.#unsaved]);
    let total = 0;
    for (const [day, amount] of amounts) {
      const stored = await addToCounter(tx, this.#name, day, amount);
      if (day === today) total = stored;
    }
    return () => {
      for (const [day, amount] of amounts) this.add(day, -amount);
      this.#saved = { day: today, total };
    };
  }
}
