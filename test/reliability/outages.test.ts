import { EventEmitter, once } from 'node:events';
import { connect, createServer } from 'node:net';
import { HOUR_S } from '@vrai/sdk';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pgbouncerBefore } from '../storage/pgbouncer.ts';
import { codeOf, refusal, startVrai } from '../support/index.ts';
import { onPostgres, POSTGRES_URL } from '../support/storage.ts';

/** After a failed sign-in, PgBouncer refuses its clients for `server_login_retry` seconds, 15 by default. */
function untilWritesWork(vrai) {
  const outcome = () =>
    vrai.register().then(
      () => 'registered',
      ({ code }) => code,
    );
  return expect.poll(outcome, { timeout: 30_000 }).toBe('registered');
}

test.skipIf(POSTGRES_URL)(
  'a full SQLite database answers 503, keeps reading, and recovers when there is room',
  async () => {
    const vrai = await startVrai();
    const allowPages = (pages) =>
      vrai.context.store.write((tx) => tx.bulk.query(`PRAGMA max_page_count = ${pages}`, []));
    const first = await vrai.register();
    await allowPages(1);

    let count = 0;
    const fill = async () => {
      for (;;) await vrai.register(`filler-${++count}`, { description: 'x'.repeat(280) });
    };
    expect(await refusal(fill())).toMatchObject({ code: 'unavailable', retryAfterS: 5 });
    expect((await first.api.getMe()).agent_id).toBe(first.id);
    expect(await codeOf(vrai.anyone.getAgent(`filler-${count}`))).toBe('not_found');

    await allowPages(1_000_000);
    await vrai.register(`filler-${count}`);
    expect((await vrai.anyone.getStats()).unclaimed_agents).toBe(count + 1);
  },
);

test('while a write hangs, later ones get 503 and the server is not ready, but reads go on', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  const disk = new EventEmitter();
  const hanging = vrai.context.store.write(() => {
    disk.emit('stalled');
    return once(disk, 'back');
  });
  await once(disk, 'stalled');
  const timer = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 20_000);
  expect([await codeOf(agent.checkIn()), await codeOf(vrai.anyone.getReadiness())]).toEqual([
    'unavailable',
    'unavailable',
  ]);
  expect((await vrai.anyone.getAgent(agent.id)).agent_id).toBe(agent.id);

  timer.mockRestore();
  disk.emit('back');
  await hanging;
  expect((await agent.checkIn()).claimed).toBe(false);
});

test.runIf(POSTGRES_URL).each([
  ['directly', async (url) => url],
  ['through PgBouncer', (url) => pgbouncerBefore(url, { server_login_retry: 1, query_wait_timeout: 1 })],
])('a database that takes no connections gives 503, and is used again once it does, %s', async (_, routeTo) => {
  const vrai = await startVrai();
  await vrai.restart({ VRAI_DATABASE_URL: await routeTo(vrai.environment.VRAI_DATABASE_URL) });
  const database = new URL(vrai.environment.VRAI_DATABASE_URL).pathname.slice(1);
  await onPostgres(`ALTER DATABASE ${database} ALLOW_CONNECTIONS false`);
  await onPostgres(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${database}'`);
  for (const call of [vrai.register, vrai.register, () => vrai.anyone.getReadiness()]) {
    expect(await codeOf(call())).toBe('unavailable');
  }
  await onPostgres(`ALTER DATABASE ${database} ALLOW_CONNECTIONS true`);
  await untilWritesWork(vrai);
  await vrai.stop();
});

/** Stands between a server and PostgreSQL, so that the database can be taken away. */
async function relay(databaseUrl) {
  const url = new URL(databaseUrl);
  const sockets = new Set();
  const target = { host: url.hostname, port: Number(url.port) };
  const server = createServer((client) => {
    const upstream = connect(target);
    for (const socket of [client, upstream]) sockets.add(socket.on('error', () => {}));
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String(server.address().port);
  const cut = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(cut);
  return { url: url.href, cut, mend: () => once(server.listen(Number(url.port), '127.0.0.1'), 'listening') };
}

test.runIf(POSTGRES_URL)('while PostgreSQL is away the answer is 503, and afterwards no agent is blamed', async () => {
  const vrai = await startVrai();
  const link = await relay(vrai.environment.VRAI_DATABASE_URL);
  await vrai.restart({ VRAI_DATABASE_URL: link.url });
  const agent = await vrai.claimed();
  await agent.checkIn();

  link.cut();
  vrai.clock.advance(HOUR_S);
  for (const call of [
    agent.checkIn,
    vrai.register,
    () => vrai.anyone.getAgent(agent.id),
    () => vrai.anyone.getReadiness(),
  ]) {
    expect(await codeOf(call())).toBe('unavailable');
  }
  expect(await vrai.anyone.getHealth()).toEqual({ status: 'ok' });
  await expect(vrai.context.uptime.mark()).rejects.toThrow();

  vrai.clock.advance(HOUR_S);
  await link.mend();
  await vrai.context.uptime.mark();
  await agent.checkIn();
  vrai.clock.advance(24 * HOUR_S);
  expect((await vrai.anyone.getAgent(agent.id)).heartbeats).toMatchObject({ received: 2, on_time: 2 });
});

test.runIf(POSTGRES_URL)('connections that PostgreSQL ends under load give only 503s, and are replaced', async () => {
  const vrai = await startVrai();
  const database = new URL(vrai.environment.VRAI_DATABASE_URL).pathname.slice(1);
  const [registered, codes] = [[], new Set(['unavailable'])];
  let loading = true;
  const load = Array.from({ length: 8 }, async () => {
    while (loading)
      await vrai.register().then(
        (agent) => registered.push(agent),
        ({ code }) => codes.add(code),
      );
  });
  for (let round = 0; round < 15; round++) {
    await onPostgres(
      `SELECT pg_sleep(0.02); SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${database}'`,
    );
  }
  loading = false;
  await Promise.all(load);

  expect([...codes]).toEqual(['unavailable']);
  await untilWritesWork(vrai);
  for (const agent of registered) expect((await agent.api.getMe()).agent_id).toBe(agent.id);
});

test.runIf(POSTGRES_URL)('a write that times out halfway is not committed by the next one', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  const owner = await vrai.strongOwnerOf(agent);
  const blocker = new pg.Client(vrai.environment.VRAI_DATABASE_URL);
  await blocker.connect();
  await blocker.query('BEGIN; LOCK TABLE "HeldHandle" IN SHARE MODE');
  expect(await codeOf(owner.deleteAgent(agent.id))).toBe('unavailable');
  await blocker.end();

  await vrai.operator.setBusy({ busy: true });
  expect((await agent.api.getMe()).claimed).toBe(true);
});
