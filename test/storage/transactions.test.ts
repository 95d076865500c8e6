import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { createClock } from '../../server/src/core/clock.ts';
import { Refusal } from '../../server/src/core/refusal.ts';
import { readSettings } from '../../server/src/core/settings.ts';
import { batched, MOST_WAITING } from '../../server/src/storage/batch.ts';
import { openStore } from '../../server/src/storage/store.ts';
import { freshStorage, POSTGRES_URL } from '../support/storage.ts';

async function open(count = 1) {
  const storage = await freshStorage();
  const stores = await Promise.all(
    Array.from({ length: count }, () => openStore(readSettings(storage.env), createClock())),
  );
  onTestFinished(async () => {
    await Promise.all(stores.map((store) => store.close()));
    await storage.remove();
  });
  return stores;
}

const put = (tx, name, value = '0') => tx.prisma.fact.create({ data: { name, value } });
const names = async (store) =>
  (await store.read.prisma.fact.findMany({ orderBy: { name: 'asc' } })).map(({ name }) => name);

test("a write made during another's transaction survives its rollback, and no read sees that one", async () => {
  const [store] = await open();
  let isHalfway;
  const other = new Promise((resolve) => {
    isHalfway = resolve;
  }).then(() => store.write((next) => put(next, 'acknowledged')));
  const failing = store.write(async (tx) => {
    await put(tx, 'rolled-back');
    isHalfway();
    await setImmediate();
    expect(await names(store)).toEqual([]);
    throw new Error('halfway');
  });
  await expect(failing).rejects.toThrow('halfway');
  await other;
  expect(await names(store)).toEqual(['acknowledged']);
});

test('a bulk write is seen by what follows it, and its failure ends the transaction with its own error', async () => {
  const [store] = await open();
  const fact = (name) => [{ name, value: '0' }];
  const seen = await store.write((tx) => {
    tx.bulk.insert('Fact', fact('kept'));
    return tx.prisma.fact.count();
  });
  expect(seen).toBe(1);

  const endings = [
    () => {},
    (tx) => tx.bulk.select('Fact', 'name', ['kept']),
    (tx) => tx.prisma.fact.count().catch(() => tx.bulk.insert('Fact', fact('after-a-swallowed-error'))),
  ];
  for (const ending of endings) {
    const failing = store.write((tx) => {
      tx.bulk.insert('Fact', fact('before'));
      tx.bulk.insert('Fact', fact('kept'));
      tx.bulk.insert('Fact', fact('after'));
      return ending(tx);
    });
    await expect(failing).rejects.toMatchObject({ cause: { kind: 'UniqueConstraintViolation' } });
  }
  // This statement was first sent behind a failure, so PostgreSQL never prepared it.
  expect(await store.write((tx) => tx.bulk.select('Fact', 'name', ['kept']))).toHaveLength(1);
  expect(await names(store)).toEqual(['kept']);
});

test('a typed call of several statements is rolled back with the transaction that it is in', async () => {
  const [store] = await open();
  const failing = store.write(async ({ prisma }) => {
    const posts = { create: { id: '1', authorChecked: true, acceptedAt: 0 } };
    await prisma.owner.create({ data: { id: 'own_1', nameKey: 'x:one', createdAt: 0, posts } });
    throw new Error('afterwards');
  });
  await expect(failing).rejects.toThrow('afterwards');
  expect([await store.read.prisma.owner.count(), await store.read.prisma.post.count()]).toEqual([0, 0]);
});

test('a typed call that fails halfway keeps nothing, even if its error is swallowed', async () => {
  const [store] = await open();
  const data = { id: 'own_1', nameKey: 'x:one', createdAt: 0, posts: { connect: { id: 'missing' } } };
  await expect(store.write((tx) => tx.prisma.owner.create({ data }).catch(() => {}))).rejects.toThrow('halfway');
  expect(await store.read.prisma.owner.count()).toBe(0);
});

test('a transaction that has ended takes no more statements, even while the next is open', async () => {
  const [store] = await open();
  const ended = await store.write((tx) => tx);
  await store.write(async () => {
    expect(() => ended.bulk.insert('Fact', [{ name: 'late', value: '0' }])).toThrow('has ended');
    expect(() => put(ended, 'late')).toThrow('has ended');
  });
  expect(await names(store)).toEqual([]);
});

test('a statement that the driver cannot even run fails its transaction and no other', async () => {
  const [store] = await open();
  await expect(store.write((tx) => tx.bulk.query('SELECT ?, ?', ['one value']))).rejects.toThrow();
  await store.write((tx) => put(tx, 'next'));
  expect(await names(store)).toEqual(['next']);
});

test('the reader cannot write', async () => {
  const [store] = await open();
  await expect(put(store.read, 'sneaked')).rejects.toThrow(/read-?only/);
});

test('a closed store finishes the writes that were waiting, and refuses later ones', async () => {
  const [store] = await open();
  const waiting = store.write(async (tx) => (await put(tx, 'waiting')).name);
  await store.close();
  expect(await waiting).toBe('waiting');
  await expect(store.write((tx) => put(tx, 'late'))).rejects.toMatchObject({ code: 'unavailable' });
});

test.skipIf(POSTGRES_URL)("SQLite's journal starts afresh, even when a read overlaps every commit", async () => {
  const [store] = await open();
  const value = 'x'.repeat(2_000_000);
  const slowRead =
    'WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300000) SELECT max(i) FROM n, "Fact"';
  let writing = true;
  const reads = (async () => {
    for (; writing; await setImmediate()) await store.read.bulk.query(slowRead, []);
  })();
  const pages = [];
  for (let round = 0; round < 25; round++) {
    await store.write(async (tx) => {
      await tx.prisma.fact.count();
      tx.bulk.upsert('Fact', 'name', [{ name: 'large', value: round + value }]);
    });
    pages.push(Number((await store.read.bulk.query('PRAGMA wal_checkpoint(NOOP)', []))[0].log));
  }
  writing = false;
  await reads;
  expect(Math.max(...pages)).toBeLessThan(6000);
});

test('50 read-modify-write transactions at once all count', async () => {
  const stores = await open(POSTGRES_URL ? 3 : 1);
  await stores[0].write((tx) => put(tx, 'count'));
  const where = { name: 'count' };
  const increment = async ({ prisma }) => {
    const { value } = await prisma.fact.findUnique({ where });
    await setImmediate();
    await prisma.fact.update({ where, data: { value: String(Number(value) + 1) } });
  };
  await Promise.all(Array.from({ length: 50 }, (_, index) => stores[index % stores.length].write(increment)));
  expect((await stores[0].read.prisma.fact.findUnique({ where })).value).toBe('50');
});

test.skipIf(POSTGRES_URL)('SQLite syncs every commit', async () => {
  const [store] = await open();
  const pragma = (name) => store.write(async (tx) => String((await tx.bulk.query(`PRAGMA ${name}`, []))[0][name]));
  const FULL = '2';
  expect([await pragma('journal_mode'), await pragma('synchronous'), await pragma('foreign_keys')]).toEqual([
    'wal',
    FULL,
    '1',
  ]);
});

test('bulk statements keep any text as it is, and both databases sort it by bytes', async () => {
  const [store] = await open();
  const texts = [
    'B',
    '__',
    'a-b',
    'a0',
    'ab',
    `x'; DROP TABLE "Fact"; --`,
    '{"a":[1.0]}',
    '007',
    '?$1%\\',
    '\n\u2028é😀',
  ];
  await store.write((tx) =>
    tx.bulk.insert(
      'Fact',
      texts.map((text) => ({ name: text, value: text })),
    ),
  );
  expect(await names(store)).toEqual([...texts].sort());
  const found = await store.read.bulk.select('Fact', 'name', texts);
  expect(found.map(({ value }) => value).sort()).toEqual([...texts].sort());
});

test('times past 2038 come back as the same plain numbers', async () => {
  const [store] = await open();
  const row = { handle: 'kept', endsAt: 253_402_300_799 };
  await store.write((tx) => tx.bulk.insert('HeldHandle', [row]));
  expect(await store.read.bulk.select('HeldHandle', 'handle', ['kept'])).toEqual([row]);
  expect(await store.read.prisma.heldHandle.findMany()).toEqual([row]);
});

test('an item that breaks its batch fails alone', async () => {
  const [store] = await open();
  const sizes = [];
  const insert = batched(async (_scope, batch) => {
    sizes.push(batch.length);
    await store.write((tx) =>
      tx.bulk.insert(
        'Fact',
        batch.map((name) => ({ name, value: '0' })),
      ),
    );
    return batch;
  });
  const results = await Promise.allSettled(['a', 'b', 'a', 'c'].map((name) => insert(store, name)));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
  expect([sizes[0], await names(store)]).toEqual([4, ['a', 'b', 'c']]);
});

test('under load, batches even out, so that one is served while the other commits', async () => {
  const sizes = [];
  let latecomers;
  const echo = batched(async (_scope, items) => {
    sizes.push(items.length);
    latecomers ??= Array.from({ length: 99 }, (_, index) => echo(sizes, index));
    return items;
  });
  await echo(sizes, 'first');
  await Promise.all(latecomers);
  expect(sizes).toEqual([1, 50, 49]);
});

test('past its capacity a queue sheds the newcomers with a wait, and serves the rest', async () => {
  const [store] = await open();
  const double = batched(async (_scope, numbers) => numbers.map((number) => number * 2));
  for (const enqueue of [() => double(store, 1), () => store.write(async () => 2)]) {
    const results = await Promise.all(
      Array.from({ length: MOST_WAITING + 10 }, () => enqueue().catch((error) => error)),
    );
    expect(results.slice(0, MOST_WAITING)).toEqual(Array(MOST_WAITING).fill(2));
    expect(results.at(-1)).toBeInstanceOf(Refusal);
    expect(results.at(-1)).toMatchObject({ code: 'unavailable', details: { retry_after_s: 2 } });
    expect(await enqueue()).toBe(2);
  }
});

test('a model that is kept from a transaction which rolled back writes nothing into the next', async () => {
  const [store] = await open();
  let model;
  let unawaited;
  const failed = store.write(({ prisma }) => {
    model = prisma.fact;
    unawaited = prisma.fact.upsert({ where: { name: 'late' }, create: { name: 'late', value: '0' }, update: {} });
    throw new Error('Changed its mind.');
  });
  await expect(failed).rejects.toThrow('Changed its mind.');
  await store.write(async () => {
    expect(() => model.create({ data: { name: 'kept', value: '0' } })).toThrow('has ended');
    await expect(unawaited).rejects.toThrow('has ended');
  });
  expect(await names(store)).toEqual([]);
});

test('a write inside a transaction fails at once, and keeps nothing', async () => {
  const [store] = await open();
  const nested = store.write(async (tx) => {
    await put(tx, 'outer');
    await store.write((inner) => put(inner, 'inner'));
  });
  await expect(nested).rejects.toThrow('Pass the transaction on');
  await store.write((tx) => put(tx, 'next'));
  expect(await names(store)).toEqual(['next']);
});

test('bulk reads give booleans, as typed calls do', async () => {
  const [store] = await open();
  await store.write(async ({ prisma }) => {
    await prisma.owner.create({ data: { id: 'own', nameKey: '', createdAt: 0 } });
    for (const authorChecked of [false, true])
      await prisma.post.create({ data: { id: String(authorChecked), ownerId: 'own', acceptedAt: 0, authorChecked } });
  });
  const rows = await store.read.bulk.select('Post', 'id', ['false', 'true']);
  expect(rows.sort((a, b) => a.authorChecked - b.authorChecked)).toEqual(
    await store.read.prisma.post.findMany({ orderBy: { id: 'asc' } }),
  );
});
