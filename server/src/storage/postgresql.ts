import { PrismaClient } from '../generated/prisma/postgresql/client.ts';
import { type Driver, statement } from './driver.ts';
import { migratePostgresql } from './postgresql-migration.ts';
import { connectReader, connectWriter, writeSettings } from './postgresql-pools.ts';
import { Session, TAKE_WRITE_LOCK } from './postgresql-session.ts';

const USUAL_CONNECTIONS = 8;
/** The writer's, and the search index's. */
const OTHER_CONNECTIONS = 2;

export async function connectPostgresql(url: string): Promise<Driver> {
  const place = await Session.use(url, async (session) => {
    await migratePostgresql(session);
    return session.place;
  });
  const reader = await connectReader(
    place,
    Math.max(1, (place.connectionLimit ?? USUAL_CONNECTIONS) - OTHER_CONNECTIONS),
  );
  const writer = await connectWriter(place);
  const preface = place.isPooled ? [statement(writeSettings(place))] : [];
  return {
    dialect: 'postgresql',
    PrismaClient: PrismaClient as unknown as Driver['PrismaClient'],
    reader,
    async acquireWriter() {
      const begun = await writer.startTransaction();
      const unsent = [...preface];
      return {
        opening: TAKE_WRITE_LOCK,
        async send({ deferred, query, method }) {
          const earlier = [...unsent.splice(0), ...deferred].map((each) => begun.executeRaw(each));
          return (await Promise.all([...earlier, begun[method](query)])).at(-1);
        },
        // Despite its name, this only gives the connection back.
        release: () => begun.commit(),
      };
    },
    close: async () => void (await Promise.all([reader.dispose(), writer.dispose()])),
  };
}
