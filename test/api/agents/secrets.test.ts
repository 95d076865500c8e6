import { hash, randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { Prisma } from '../../../server/src/generated/prisma/sqlite/client.ts';
import { secretOf, startVrai } from '../../support/index.ts';
import { endOf, keyWorks, lookUp, miss, withoutTable } from '../claims/support.ts';

function everyRow({ context }) {
  const read = (table) => context.store.read.prisma.$queryRawUnsafe(`SELECT * FROM "${table}"`);
  return Promise.all(Object.keys(Prisma.ModelName).map(read));
}

test('neither the database nor the logs hold a usable secret', async () => {
  const vrai = await startVrai();
  const [registering, rotating] = [randomUUID(), randomUUID()];
  const unused = await vrai.anyone.register({ handle: 'unused' }, { idempotencyKey: registering });
  const waiting = await vrai.register();
  await waiting.checkIn();
  await miss(vrai, waiting);
  const owned = await vrai.claimed();
  const ownerLink = await owned.api.createOwnerLink();
  // Failures are what gets logged in the most detail.
  const failures = await withoutTable(vrai, 'Event', () =>
    Promise.all([owned.api.rotateKey({ idempotencyKey: rotating }), vrai.claim(waiting)].map(endOf)),
  );
  expect(failures).toEqual(['internal', 'internal']);
  const rotated = await owned.api.rotateKey({ idempotencyKey: rotating });

  const keys = [unused.api_key, waiting.key, owned.key, rotated.api_key];
  const links = [unused.claim, waiting.claim, owned.claim, ownerLink].map(({ url }) => secretOf(url));
  const rows = JSON.stringify(await everyRow(vrai), (_, value) => (typeof value === 'bigint' ? `${value}` : value));
  const logs = vrai.logs.join('');
  expect(rows).toContain(waiting.claim.code);
  expect(logs).toContain('"error"');
  for (const secret of [...keys, ...links, registering, rotating, vrai.environment.VRAI_OPERATOR_TOKEN]) {
    // An unkeyed hash would let whoever has the database test guesses.
    for (const form of [secret.slice(-24), hash('sha256', secret, 'hex'), hash('sha256', secret, 'base64url')]) {
      expect(rows + logs).not.toContain(form);
    }
  }

  const { keyHash } = await vrai.context.store.read.prisma.agent.findUnique({ where: { id: waiting.id } });
  expect(await keyWorks(vrai, keyHash)).toBe(false);
  expect(await endOf(lookUp(vrai, waiting))).toBe('open');
});
