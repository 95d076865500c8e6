import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { COLUMNS } from '../../server/src/generated/prisma/columns.ts';
import { writeBackupFile } from '../../server/src/storage/backup-file.ts';
import { backUpPostgresql, copyIn } from '../../server/src/storage/postgresql-copy.ts';
import { Session } from '../../server/src/storage/postgresql-session.ts';
import { owned } from '../api/owners/support.ts';
import { emptyStorage } from '../server/support.ts';
import { softwareCard } from '../support/cards.ts';
import { codeOf, startVrai } from '../support/index.ts';
import { vraiServer } from '../support/process.ts';
import { freshStorage, POSTGRES_URL } from '../support/storage.ts';

test.runIf(POSTGRES_URL)('a registry moves from SQLite to PostgreSQL and back, with every key working', async () => {
  const { env: postgres, folder } = await emptyStorage();
  const vrai = await startVrai({ start: 'real', env: { VRAI_DATABASE_URL: '', VRAI_SECRET: '' } });
  const [{ agent, owner }, revoked, team] = [await owned(vrai), await owned(vrai), await vrai.team('payments')];
  const token = await team.token('read');
  await agent.api.publishCard(softwareCard());
  await agent.checkIn();
  const seen = async () => [
    await agent.api.getMe(),
    await token.api.getTeam('payments'),
    await vrai.anyone.searchCards({ q: 'translation' }),
    await vrai.anyone.getKeySet(),
    (await owner.getOwner()).owner_id,
  ];
  const [out, back, data] = [join(folder, 'out'), join(folder, 'back'), vrai.environment.VRAI_DATA_DIR];
  await vraiServer(['backup', out], vrai.environment);
  await revoked.owner.revokeKeys(revoked.agent.id);
  const before = await seen();
  await vrai.stop();

  expect((await vraiServer(['restore', out, '--newer', data], postgres)).stderr).toContain(join(out, 'secret'));
  const VRAI_SECRET = readFileSync(join(out, 'secret'), 'utf8').trim();
  const env = { ...postgres, VRAI_SECRET };
  expect(await vraiServer(['restore', out, '--newer', data], env)).toMatchObject({ code: 0, stderr: '' });
  await vrai.start(env);
  expect([await seen(), await codeOf(revoked.agent.api.getMe())]).toEqual([before, 'invalid_key']);
  await vrai.stop();

  await vraiServer(['backup', back], env);
  const sqlite = await freshStorage(null);
  onTestFinished(sqlite.remove);
  const again = { ...sqlite.env, VRAI_DATABASE_URL: '', VRAI_SECRET };
  expect((await vraiServer(['restore', back, '--newer', env.VRAI_DATABASE_URL], again)).code).toBe(0);
  await vrai.start(again);
  expect([await seen(), await codeOf(revoked.agent.api.getMe())]).toEqual([before, 'invalid_key']);
  await vrai.stop();
});

test.runIf(POSTGRES_URL)('every column of every model passes through PostgreSQL unchanged', async () => {
  const { env, folder } = await emptyStorage();
  const [first, count] = [join(folder, 'first.db'), 1001];
  // Every text of a row is the same, so that each foreign key finds its parent.
  const valuesFor = (row) => ({ String: `"é\\\n🌊 ${row}`, Int: row, Float: 1.8e9 + row / 3, Boolean: row % 2 === 0 });
  await writeBackupFile(first, undefined, async (_, add) => {
    for (const [table, columns] of Object.entries(COLUMNS)) {
      for (let row = 0; row < count; row++) {
        const values = valuesFor(row);
        add(table, Object.fromEntries(Object.entries(columns).map(([name, type]) => [name, values[type]])));
      }
    }
  });
  await Session.use(env.VRAI_DATABASE_URL, async (session) => {
    await session.begin();
    await copyIn(session, first, () => {});
    await session.query('COMMIT');
  });
  let progress;
  await backUpPostgresql(env.VRAI_DATABASE_URL, folder, (_, done, total) => (progress = [done, total]));

  const database = new Database(first).exec(`ATTACH '${join(folder, 'vrai.db')}' AS copy`);
  onTestFinished(() => void database.close());
  const tables = Object.keys(COLUMNS);
  const equalRows = (table) =>
    database.prepare(`SELECT * FROM main."${table}" INTERSECT SELECT * FROM copy."${table}"`).all().length;
  expect(tables.filter((table) => equalRows(table) !== count)).toEqual([]);
  expect(progress).toEqual([tables.length * count, tables.length * count]);
});
