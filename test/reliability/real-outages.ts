// npm run outages      Fills a real disk under SQLite and under PostgreSQL, and restarts a real PostgreSQL, under load.
// It mounts a small tmpfs of its own and starts its own PostgreSQL, so it needs root on Debian.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { actorsOf } from '../support/actors.ts';
import { breaches, checkedFetch } from '../support/conformance.ts';
import { spawnServer } from '../support/process.ts';

const POSTGRES_PORT = process.env.PGPORT ?? '54330';
const OPERATOR_TOKEN = randomBytes(24).toString('hex');
const disk = mkdtempSync(join(tmpdir(), 'vrai-disk-'));
const bin = `/usr/lib/postgresql/${readdirSync('/usr/lib/postgresql').sort().at(-1)}/bin`;
const postgres = (tool, ...args) =>
  execFileSync('runuser', ['-u', 'postgres', '--', join(bin, tool), '-D', join(disk, 'pg'), ...args], {
    cwd: '/',
    stdio: 'ignore',
  });
const startPostgres = () => postgres('pg_ctl', '-o', `-h 127.0.0.1 -p ${POSTGRES_PORT} -k ${disk}`, 'start');

const ballast = join(disk, 'ballast');
const fillDisk = () => assert.throws(() => writeFileSync(ballast, Buffer.alloc(200e6)), { code: 'ENOSPC' });
const freeDisk = () => rmSync(ballast);

/** Registers, checks in and grades throughout the outage. Only 503s may come of it, and nothing acknowledged may be lost. */
async function endure(name, env, begin, end) {
  const server = await spawnServer({ VRAI_LIMIT_SCALE: '1e6', VRAI_OPERATOR_TOKEN: OPERATOR_TOKEN, ...env });
  const { register, operator, team } = actorsOf({
    url: server.url,
    operatorToken: OPERATOR_TOKEN,
    fetch: checkedFetch,
  });
  await operator.setModules({ open: ['ratings', 'ledger', 'shield'] });
  const fleet = await team(`team-${randomBytes(4).toString('hex')}`);
  const [caller, callee] = [await fleet.enroll(`${fleet.name}-caller`), await fleet.enroll(`${fleet.name}-callee`)];
  const [agents, errors, jobs] = [[], [], []];
  const until = async (what, condition) => {
    for (let waited = 0; !condition(); waited++) {
      assert.ok(waited < 1200, `${name}: ${what} did not come`);
      await sleep(50);
    }
  };
  let loading = true;
  const load = Array.from({ length: 16 }, async () => {
    while (loading) {
      const join = async () => {
        const agent = await register(`load-${randomBytes(8).toString('hex')}`);
        agents.push(agent);
        await agent.checkIn();
        const { job_id: id } = await caller.api.openJob({ agent: callee.id });
        await caller.api.gradeJob(id, { grade: 'good' });
        await callee.api.recordOutcome(id, { outcome: 'completed' });
        jobs.push(id);
      };
      await join().catch((error) => errors.push(error.code ?? error.message));
    }
  });
  try {
    await until('a first success', () => agents.length > 100);
    begin();
    await until('a refusal', () => errors.length > 200);
    end();
    const before = agents.length;
    await until('recovery', () => agents.length > before + 200);
  } finally {
    loading = false;
    await Promise.all(load);
  }
  try {
    assert.deepEqual(
      [[...new Set(errors)], breaches],
      [['unavailable'], []],
      server
        .log()
        .match(/.*"error".*/g)
        ?.slice(0, 3)
        .join('\n'),
    );
    for (const agent of agents) assert.equal((await agent.api.getMe()).agent_id, agent.id);
    const missing = new Set(jobs);
    for await (const { job_id: id, grade } of operator.listAnyJobs(callee.id, { limit: 100 }))
      if (grade) missing.delete(id);
    assert.equal(missing.size, 0);
    console.log(
      `${name}: ${errors.length} answers of 503, then recovery; all ${agents.length} acknowledged agents and ${jobs.length} jobs are there.`,
    );
  } finally {
    await server.stop();
  }
}

execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=150m,mode=1777', 'tmpfs', disk]);
try {
  await endure('SQLite, disk full', { VRAI_DATA_DIR: join(disk, 'data') }, fillDisk, freeDisk);
  postgres('initdb', '-A', 'trust', '-E', 'UTF8');
  startPostgres();
  try {
    const secret = randomBytes(24).toString('hex');
    const env = {
      VRAI_DATABASE_URL: `postgresql://postgres@127.0.0.1:${POSTGRES_PORT}/postgres`,
      VRAI_SECRET: secret,
    };
    await endure(
      'PostgreSQL, crash and restart',
      env,
      () => postgres('pg_ctl', '-m', 'immediate', 'stop'),
      startPostgres,
    );
    await endure('PostgreSQL, disk full', env, fillDisk, freeDisk);
  } finally {
    postgres('pg_ctl', '-m', 'immediate', 'stop');
  }
} finally {
  execFileSync('umount', ['--lazy', disk]);
  rmdirSync(disk);
}
