import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { addWallet, owned, recover, signInWithWallet } from '../api/owners/support.ts';
import { populate } from '../bench/population.ts';
import { softwareCard } from '../support/cards.ts';
import { codeOf, startVrai } from '../support/index.ts';
import { SERVER_BIN, vraiServer } from '../support/process.ts';
import { onPostgres, POSTGRES_URL } from '../support/storage.ts';
import { emptyStorage, inTerminal } from './support.ts';

async function withBackups(env = {}) {
  const vrai = await startVrai({ start: 'real', env: { VRAI_ALLOWED_INTERNAL_HOSTS: 'localhost', ...env } });
  const { folder } = await emptyStorage();
  const command = (name, backup, ...flags) => vraiServer([name, join(folder, backup), ...flags], vrai.environment);
  return {
    vrai,
    folder,
    backUp: async (name = 'monday') => expect((await command('backup', name)).code).toBe(0),
    restore: (...flags) => command('restore', 'monday', ...flags),
    command,
  };
}

const runSql = (vrai, sql) => vrai.context.store.write(({ prisma }) => prisma.$executeRawUnsafe(sql));

test('whatever has ended since the backup stays ended, and current keys work', async () => {
  const { vrai, backUp, restore } = await withBackups();
  const { anyone, operator } = vrai;
  const [revoked, replaced, rotated, suspended, hidden, released, deleted, secretive, cardless, wary] =
    await Promise.all(Array.from({ length: 10 }, () => owned(vrai)));
  const claimedLater = await vrai.register();
  for (const { agent } of [secretive, cardless, hidden]) await agent.api.publishCard(softwareCard());
  const wallet = await addWallet(wary.owner);
  await wary.owner.setWebhook({ url: `${vrai.url}/hook` });
  const [thief, link] = [await vrai.ownerOf(wary.agent), await wary.agent.api.createOwnerLink()];
  await recover(vrai, wary.agent);
  await backUp();

  await revoked.owner.revokeKeys(revoked.agent.id);
  const newKeys = [await replaced.owner.replaceKey(replaced.agent.id), await rotated.agent.api.rotateKey()];
  await operator.suspendAgent(suspended.agent.id, { reason: 'spam' });
  await operator.hideText(hidden.agent.id);
  await released.owner.releaseAgent(released.agent.id);
  await deleted.owner.deleteAgent(deleted.agent.id);
  await deleted.owner.deleteOwner();
  await secretive.agent.api.publishCard(softwareCard({ status: 'private' }));
  await cardless.agent.api.deleteMyCard();
  await vrai.claim(claimedLater);
  await thief.signOut();
  await anyone.signInWithLink({ secret: link.url.split('#')[1] });
  await wary.owner.removeWebhook();
  await operator.rejectRecovery((await operator.listRecoveries()).recoveries[0].recovery_id);
  await wary.owner.removeProof('wallet');
  await operator.rotateSigningKey();
  const keySet = await anyone.getKeySet();
  await vrai.register('latecomer');

  await vrai.context.uptime.mark();
  expect(await restore()).toMatchObject({ code: 1, stderr: expect.stringContaining('is in use') });
  await vrai.stop();
  const { stdout, stderr } = await restore();
  expect(stderr).toBe('');
  expect(stdout.match(/(?<=^ {2}).*/gm)).toEqual([
    'cards made private or unlisted: 1',
    'deleted agents: 1',
    'deleted cards: 1',
    'deleted owners: 1',
    'ended owner links: 1',
    'ended recoveries: 1',
    'ended sessions: 1',
    'hidden texts: 1',
    'released agents: 1',
    'removed destinations: 1',
    'removed proofs: 1',
    'replaced or rotated keys: 2',
    'revoked keys: 1',
    'rotated signing keys: 1',
    'spent claim links: 1',
    'suspensions: 1',
  ]);
  expect(stdout).toContain('register again: 1');
  vrai.clock.advance(601);
  await vrai.start();

  for (const { agent } of [revoked, replaced, rotated, deleted])
    expect(await codeOf(agent.api.getMe())).toBe('invalid_key');
  const working = await Promise.all(newKeys.map(({ api_key: apiKey }) => vrai.client({ apiKey }).getMe()));
  expect(working.map((me) => me.agent_id)).toEqual([replaced.agent.id, rotated.agent.id]);
  expect(await codeOf(suspended.agent.checkIn())).toBe('agent_suspended');
  expect((await anyone.getAgent(released.agent.id)).claimed).toBe(false);
  for (const { agent } of [secretive, cardless, hidden])
    expect(await codeOf(anyone.getCard(agent.id))).toBe('not_found');
  expect(JSON.stringify(await anyone.searchCards({ q: 'translation' }))).not.toContain('agt_');
  expect(await codeOf(deleted.owner.getOwner())).toBe('session_required');
  expect(await codeOf(anyone.signInWithLink({ secret: link.url.split('#')[1] }))).toBe('link_expired');
  await expect(signInWithWallet(vrai, wallet)).rejects.toThrow();
  await expect(vrai.claim(claimedLater)).rejects.toThrow();
  expect((await claimedLater.api.getMe()).claim.code).not.toBe(claimedLater.claim.code);
  expect(await wary.owner.getOwner()).toMatchObject({ webhook: null, proofs: [] });
  expect((await anyone.getAgent(wary.agent.id)).proofs).toEqual([]);
  expect((await operator.listRecoveries()).recoveries).toEqual([]);
  expect(await anyone.getKeySet()).toEqual(keySet);
  expect(await codeOf(anyone.getAgent('latecomer'))).toBe('not_found');
  expect(JSON.stringify(await vrai.client({ apiKey: newKeys[0].api_key }).listMyEvents())).toContain('key.replaced');

  const [, keptIn] = /is kept in (\S+)\. /.exec(stdout);
  expect(readFileSync(join(keptIn, 'vrai.db')).includes('latecomer')).toBe(true);
});

test('a session or a link that has ended stays ended, although nothing else about its owner has changed', async () => {
  const { vrai, backUp, restore } = await withBackups();
  const [{ owner }, { agent }] = [await owned(vrai), await owned(vrai)];
  await agent.api.createOwnerLink();
  vrai.clock.advance(2);
  await vrai.context.uptime.mark();
  await backUp();
  await owner.signOut();
  await runSql(vrai, 'DELETE FROM "OwnerLink"');
  await vrai.stop();
  expect((await restore()).stdout.match(/(?<=^ {2}).*/gm)).toEqual(['ended owner links: 1', 'ended sessions: 1']);
});

test.skipIf(POSTGRES_URL)('agents that have not changed since the backup take no memory', async () => {
  const { vrai, backUp, restore } = await withBackups({ VRAI_SECRET: 's'.repeat(32) });
  await vrai.stop();
  await populate(vrai.environment, 15_000, vrai.clock.now());
  await backUp();
  vrai.environment.NODE_OPTIONS = '--max-old-space-size=72';
  expect(await restore()).toMatchObject({ code: 0, stderr: '' });
});

test('an agent that was lost, and not deleted, comes back once the operator has chosen what becomes of its key', async () => {
  const { vrai, backUp, restore } = await withBackups();
  const [lost, untouched] = [await owned(vrai), await vrai.register()];
  await backUp();
  await runSql(vrai, `DELETE FROM "Agent" WHERE id = '${lost.agent.id}'`);
  await vrai.register('latecomer');
  await vrai.stop();
  expect(await restore()).toMatchObject({ code: 1, stderr: expect.stringMatching(/agents \(1\).*--end-all-keys/s) });
  await vrai.start();
  expect((await vrai.anyone.getAgent('latecomer')).handle).toBe('latecomer');

  await vrai.stop();
  expect((await restore('--end-all-keys')).stdout).toContain('were ended');
  await vrai.start();
  expect(await codeOf(lost.agent.api.getMe())).toBe('invalid_key');
  const { api_key: apiKey } = await lost.owner.replaceKey(lost.agent.id);
  expect((await vrai.client({ apiKey }).getMe()).agent_id).toBe(lost.agent.id);
  expect((await untouched.api.getMe()).agent_id).toBe(untouched.id);
});

test('damaged data is kept aside, and ending all keys also ends sessions', async () => {
  const { vrai, folder, backUp, restore } = await withBackups();
  const { agent, owner } = await owned(vrai);
  await backUp();
  await vrai.stop();
  const { VRAI_DATA_DIR: data, VRAI_DATABASE_URL: url } = vrai.environment;
  if (url) await onPostgres('DROP TABLE "Session"', url);
  else writeFileSync(join(data, 'vrai.db'), 'damaged'.repeat(1000));
  expect(await restore()).toMatchObject({ code: 1, stderr: expect.stringContaining('No newer data can be read') });
  const { code, stdout } = await restore('--end-all-keys');
  expect(code).toBe(0);
  if (url) {
    const [, schema] = /is kept in the schema (\S+)\. /.exec(stdout);
    expect((await onPostgres(`SELECT id FROM ${schema}."Agent"`, url)).rows).toEqual([{ id: agent.id }]);
  } else {
    const kept = readdirSync(folder).find((name) => name.startsWith('replaced_'));
    expect(readFileSync(join(folder, kept, 'vrai.db'), 'utf8')).toBe('damaged'.repeat(1000));
    expect(readdirSync(data).sort()).toEqual(['secret', 'vrai.db']);
  }
  await vrai.start();
  expect([await codeOf(agent.api.getMe()), await codeOf(owner.getOwner())]).toEqual([
    'invalid_key',
    'session_required',
  ]);
});

test('a restore into a new place reads the newer data where it is told to', async () => {
  const { vrai, folder, backUp } = await withBackups();
  const { agent, owner } = await owned(vrai);
  await backUp();
  await owner.revokeKeys(agent.id);
  await vrai.stop();
  const { VRAI_DATA_DIR, VRAI_DATABASE_URL, VRAI_SECRET } = vrai.environment;
  const env = { ...(await emptyStorage()).env, VRAI_SECRET };
  const args = ['restore', join(folder, 'monday')];
  expect((await vraiServer(args, env)).code).toBe(1);
  expect(existsSync(join(env.VRAI_DATA_DIR, 'vrai.db'))).toBe(false);
  expect((await vraiServer([...args, '--newer', VRAI_DATABASE_URL ?? VRAI_DATA_DIR], env)).stdout).toContain(
    'revoked keys: 1',
  );
  await vrai.start(env);
  expect(await codeOf(agent.api.getMe())).toBe('invalid_key');
  await vrai.stop();
});

test.runIf(POSTGRES_URL)('a restore that fails halfway leaves the present data in service', async () => {
  const { vrai, folder, backUp, restore } = await withBackups();
  await owned(vrai);
  await backUp();
  const later = await vrai.register();
  await vrai.stop();
  // PostgreSQL refuses this character.
  new Database(join(folder, 'monday/vrai.db')).exec(`UPDATE "Agent" SET "description" = char(0)`).close();
  expect(await restore()).toMatchObject({ code: 1, stderr: expect.stringMatching(/^The database .* failed: .*\n$/) });
  await vrai.start();
  expect((await later.api.getMe()).agent_id).toBe(later.id);
});

test.runIf(POSTGRES_URL)("a backup replaces a newer release's tables, and leaves another program's alone", async () => {
  const { vrai, backUp, restore } = await withBackups();
  const agent = await vrai.register();
  await backUp();
  await vrai.stop();
  const url = vrai.environment.VRAI_DATABASE_URL;
  await onPostgres('INSERT INTO schemaversion VALUES (999); CREATE TABLE "Later" (); CREATE TABLE invoices ()', url);
  expect((await restore('--accept-backup-keys')).stdout).toContain('newer release');
  const { rows } = await onPostgres(`SELECT to_regclass('"Later"') AS later, to_regclass('invoices') AS other`, url);
  expect(rows).toEqual([{ later: null, other: 'invoices' }]);
  await vrai.start();
  expect((await agent.api.getMe()).agent_id).toBe(agent.id);
});

test('an interrupted restore changes nothing, and leaves no copy of the data', async () => {
  const { vrai, folder, backUp } = await withBackups();
  await backUp();
  const later = await vrai.register();
  await vrai.stop();
  // The restore waits there for the newer data.
  const silent = createServer().listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const newer = `postgresql://vrai@127.0.0.1:${silent.address().port}/vrai?connect_timeout=100`;
  const args = [SERVER_BIN, 'restore', join(folder, 'monday'), '--newer', newer, '--accept-backup-keys'];
  const child = spawn(process.execPath, args, { env: { ...vrai.environment, TMPDIR: folder } });
  await once(silent, 'connection');
  const copies = () =>
    readdirSync(POSTGRES_URL ? folder : vrai.environment.VRAI_DATA_DIR).filter((name) => name.includes('restoring'));
  expect(copies()).toHaveLength(1);
  child.kill('SIGINT');
  await once(child, 'exit');
  silent.close();

  expect(copies()).toEqual([]);
  await vrai.start();
  expect((await later.api.getMe()).agent_id).toBe(later.id);
});

test('a backup that is damaged, or made with another secret, replaces nothing', async () => {
  const { vrai, folder, backUp, restore } = await withBackups();
  await backUp();
  const later = await vrai.register();
  await vrai.stop();
  const args = ['restore', join(folder, 'monday'), '--accept-backup-keys'];
  expect((await vraiServer(args, { ...vrai.environment, VRAI_SECRET: 'x'.repeat(32) })).stderr).toContain(
    'Nothing was restored. Set VRAI_SECRET',
  );
  const file = join(folder, 'monday/vrai.db');
  writeFileSync(file, readFileSync(file).fill(7, 100_000, 140_000));
  expect(await restore('--accept-backup-keys')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Cannot copy/),
  });
  await vrai.start();
  expect((await later.api.getMe()).agent_id).toBe(later.id);
});

test.runIf(process.platform === 'linux')('in a terminal, a backup shows a progress bar', async () => {
  const { vrai, folder } = await withBackups();
  const shown = await inTerminal(`node ${SERVER_BIN} backup ${join(folder, 'monday')}`, vrai.environment);
  expect(shown).toMatch(/█{30} 100%.*Backed up to/s);
});

test('what has ended in a team since the backup stays ended', async () => {
  const { vrai, backUp, restore } = await withBackups();
  const { operator } = vrai;
  const [team, other, personal] = [await vrai.team('payments', { group: 'old' }), await vrai.team(), await owned(vrai)];
  const [revoked, kept, moved] = [await team.token('read'), await team.token('read'), await team.enroll()];
  const wallet = await addWallet(personal.owner);
  await operator.changeMembers('payments', { add: ['leaver@example.com', 'stayer@example.com'] });
  await backUp();

  await operator.revokeToken('payments', revoked.id);
  await operator.changeMembers('payments', { remove: ['leaver@example.com'] });
  await operator.updateTeam('payments', { group: 'new' });
  await operator.moveAgent(moved.id, { team: other.name });
  await operator.createTeam({ name: 'converted', owner_id: (await personal.owner.getOwner()).owner_id });
  await vrai.stop();
  expect(await restore()).toMatchObject({ code: 0, stderr: '' });
  await vrai.start();

  expect(await codeOf(revoked.api.getTeam('payments'))).toBe('invalid_key');
  expect((await kept.api.getTeam('payments')).untrusted_group).toBe('new');
  expect((await operator.listMembers('payments')).untrusted_emails).toEqual(['stayer@example.com']);
  expect((await vrai.anyone.getStatus(moved.id)).team).toBe(other.name);
  expect((await vrai.anyone.getStatus(personal.agent.id)).team).toBe('converted');
  await expect(signInWithWallet(vrai, wallet)).rejects.toMatchObject({ status: 403 });
});
