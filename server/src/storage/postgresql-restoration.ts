import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { CLOCK_TOLERANCE_S } from '../core/clock.ts';
import { StartError } from '../core/start-error.ts';
import { COLUMNS } from '../generated/prisma/columns.ts';
import type { Progress } from './backup-file.ts';
import { databaseIn, keepAside, stagingIn } from './data-files.ts';
import type { Facts } from './facts.ts';
import { NewerReleaseError, VERSION_TABLE } from './migrate.ts';
import { copyIn, copyOut } from './postgresql-copy.ts';
import { Session, TAKE_WRITE_LOCK } from './postgresql-session.ts';
import type { RestoreTarget } from './restore-target.ts';
import { quoted } from './selections.ts';

/** The whole restore is one transaction under the write lock, so one that fails or is killed has changed nothing. */
export async function postgresqlAsTarget(url: string, now: number, progress: Progress): Promise<RestoreTarget> {
  const session = await Session.open(url);
  try {
    await session.begin();
    await session.query(TAKE_WRITE_LOCK);
    await assertStopped(session, now);
    const staging = stagingIn(tmpdir());
    const present = join(staging, 'present');
    const copied = await attempt(session, () => copyOut(session, present, progress));
    return {
      staging,
      schema: session.place.schema,
      presentData: () => (copied instanceof Error ? Promise.reject(copied) : Promise.resolve(present)),
      async replace(restored, keepIn) {
        let keptIn: string | null = null;
        if (copied instanceof Error) keptIn = await moveAside(session, copied, now);
        // Emptied and not dropped, so that they keep their owner and what was granted on them.
        else await session.query(`TRUNCATE ${quoted(copied)}`);
        await copyIn(session, databaseIn(restored), progress);
        if (!(copied instanceof Error)) keptIn = await keepAside(present, keepIn);
        await session.query('COMMIT');
        return keptIn;
      },
      close: () => session.close(),
    };
  } catch (error) {
    await session.close();
    throw error;
  }
}

/** Gives the error of work that fails, and leaves the transaction usable. */
async function attempt<Result>(session: Session, work: () => Promise<Result>): Promise<Result | Error> {
  await session.query('SAVEPOINT attempt');
  return work().catch(async (error: Error) => {
    await session.query('ROLLBACK TO attempt');
    return error;
  });
}

/** By the instances' own marks, since a pooler's connections say nothing about who is running. */
async function assertStopped(session: Session, now: number): Promise<void> {
  const marks = await attempt(session, async () => {
    const rows = await session.query('SELECT "name", "value" FROM "Fact"');
    const facts: Partial<Facts> = Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)]));
    // Up to release 0.2.0, all instances shared one mark.
    return facts.uptime ? Object.values(facts.uptime.instances) : [facts.last_alive_at ?? 0];
  });
  if (marks instanceof Error || marks.every((at) => Math.abs(now - at) > CLOCK_TOLERANCE_S)) return;
  throw new StartError(
    `The database at VRAI_DATABASE_URL is in use. Stop every instance first, and wait ${CLOCK_TOLERANCE_S} seconds if one was killed.`,
  );
}

/** Tables that cannot be copied, being damaged or a newer release's, are kept as they are in a schema of their own. */
async function moveAside(session: Session, problem: Error, now: number): Promise<string | null> {
  const isVrais = (table: string): boolean =>
    table === VERSION_TABLE || table in COLUMNS || (problem instanceof NewerReleaseError && /^[A-Z]/.test(table));
  const tables = (await session.tables()).filter(isVrais);
  if (!tables.includes(VERSION_TABLE) && !tables.includes('HeldHandle')) return null;
  const kept = `vrai_replaced_${now}_${process.pid}`;
  await session.query(`CREATE SCHEMA ${kept}`).catch(() => {
    throw new StartError(
      `Nothing was restored. The present data cannot be copied, and the role may not create a schema to keep it in. Restore into an empty schema or database. ${problem.message}`,
    );
  });
  for (const table of tables) await session.query(`ALTER TABLE ${pg.escapeIdentifier(table)} SET SCHEMA ${kept}`);
  return `the schema ${kept}`;
}
