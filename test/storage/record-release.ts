// npm run record-release      Records this version's contract and stored data, which later versions are tested against.

import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR_S } from '@vrai/sdk';
import Database from 'better-sqlite3';
import { readContract } from '../../codegen/read-contract.ts';
import { VERSION } from '../../server/src/core/package.ts';
import { migrationsFolder } from '../../server/src/storage/migrate.ts';
import { work } from '../api/modules/support.ts';
import { newWallet } from '../stand-ins/chain.ts';
import { checkInBody } from '../support/actors.ts';
import { softwareCard } from '../support/cards.ts';
import { openVrai } from '../support/vrai.ts';
import { answersOf, RELEASED_CONTRACTS, RELEASED_DATA, RELEASED_ENV } from './released.ts';

const vrai = await openVrai({ env: { ...RELEASED_ENV, VRAI_ALLOWED_INTERNAL_HOSTS: '127.0.0.1' } });
await vrai.operator.setModules({ open: ['ratings', 'ledger', 'shield'] });
const agent = await vrai.claimed('tide-reader', 'Ada_Example', { description: 'Lit les marées.' });
const team = await vrai.team('harbour');
const [colleague, suspended] = [await team.enroll('dock-keeper'), await team.enroll('coupon-blaster')];
await team.token('read');
await work(colleague, agent);
for (let hour = 0; hour < 30; hour++) {
  await agent.checkIn();
  vrai.clock.advance(HOUR_S);
}
await vrai.operator.runJobs();
await vrai.operator.declareWindow({ starts_at: '2026-11-05T00:00:00Z', ends_at: '2026-11-05T01:00:00Z' });
await vrai.operator.rotateSigningKey();
for (const version of ['1.0.0', '1.1.0']) await agent.api.publishCard(softwareCard({ name: 'Tide reader', version }));
await agent.api.recordEvents({ events: [{ type: 'task.done', correlation: { taskId: 'first' } }] });

const owner = await vrai.strongOwnerOf(agent);
const wallet = newWallet();
const { nonce, message } = await owner.startWallet({ address: wallet.address, purpose: 'proof' });
await owner.proveWallet({ nonce, signature: await wallet.sign(message) });
await owner.setWebhook({ url: 'http://127.0.0.1:9/hook' });

await work(colleague, agent, 'bad');
await work(colleague, agent, 'failed', null);
await owner.reportAgent({ agent_id: suspended.id, reason: 'spam' });
await vrai.operator.suspendAgent(suspended.id, { reason: 'spam' });
await colleague.api.renewPresence({ ttl_s: 60 });

const checkIn = checkInBody();
await agent.api.checkIn(checkIn);
const held = {
  key: agent.key,
  checkIn,
  claimSecret: (await vrai.register('still-waiting')).secret,
  ownerLink: (await agent.api.createOwnerLink()).url,
};
await vrai.stop();

const database = new Database(join(vrai.environment.VRAI_DATA_DIR, 'vrai.db'), { readonly: true });
// Parents first, so that the rows can be loaded in this order.
const others = database.prepare("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'schemaversion'");
const names = [...new Set(['Owner', 'Team', 'Person', 'Agent', 'Card', 'Destination', ...others.pluck().all()])];
const tables = Object.fromEntries(names.map((name) => [name, database.prepare(`SELECT * FROM "${name}"`).all()]));
database.close();

await vrai.start();
const release = {
  migrations: readdirSync(migrationsFolder('sqlite')).length,
  at: new Date(vrai.clock.milliseconds()),
  held,
  tables,
  answers: await answersOf(vrai, held),
};
await vrai.close();

mkdirSync(RELEASED_DATA, { recursive: true });
writeFileSync(join(RELEASED_DATA, `${VERSION}.json`), `${JSON.stringify(release)}\n`);
writeFileSync(join(RELEASED_CONTRACTS, `${VERSION}.json`), `${JSON.stringify((await readContract()).bundled)}\n`);
