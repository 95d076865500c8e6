import { hash } from 'node:crypto';
import { DAY_S, HOUR_S, RECORD_DAYS, SKILL_VERSION } from '@vrai/sdk';
import { dayOf } from '@vrai/sdk/internal';
import { createClock } from '../../server/src/core/clock.ts';
import { Keyring } from '../../server/src/core/keyring.ts';
import { readSettings } from '../../server/src/core/settings.ts';
import { fingerprintOf, Replays } from '../../server/src/features/check-ins/replays.ts';
import { newClaim } from '../../server/src/features/claims/claim.ts';
import { derive, NO_COPIES } from '../../server/src/features/derived/derive.ts';
import { DERIVED_VERSION } from '../../server/src/features/derived/rebuild.ts';
import { addCheckIn } from '../../server/src/features/liveness/check-in-record.ts';
import { scoreSummaryOf } from '../../server/src/features/views/agent.ts';
import { writeFact } from '../../server/src/storage/facts.ts';
import { openStore } from '../../server/src/storage/store.ts';
import { inventCard } from './cards-corpus.ts';

const AGENTS_A_WRITE = 2000;
const HISTORIES = 50;
const DESCRIPTION = 'Reads tide tables for forty ports and answers questions about them in three languages.';

/** The same as load.lua makes. */
export const keyOf = (number) => `vrai_sk_${String(number).padStart(43, '0')}`;

/** Thirty days of hourly check-ins up to `now`, of which `misses` in a hundred were missed. */
function history(now, misses, modules) {
  const hours = Array.from({ length: RECORD_DAYS * 24 + 1 }, (_, hour) => hour).reverse();
  const times = hours.filter((hour) => hour === 0 || (hour * 37) % 100 >= misses).map((hour) => now - hour * HOUR_S);
  const activity = { lastAt: now, intervalS: HOUR_S, activeDays: RECORD_DAYS, record: undefined, replays: '' };
  for (const at of times) {
    const credits = [{ day: dayOf(at), seconds: HOUR_S }];
    activity.record = addCheckIn(activity.record, dayOf(at), { onTime: true, credits });
  }
  // What the server will answer too. As in life, most check-ins then store no new answer.
  const answer = {
    claimed: true,
    next_heartbeat_s: HOUR_S,
    skill: { version: SKILL_VERSION, update_required: false },
    notices: [],
    score: scoreSummaryOf(claimedAgent({ claimedAt: now - (RECORD_DAYS + 1) * DAY_S }, { activity }, now).agent),
  };
  for (const at of times) {
    const feed = modules.length > 0 ? { since: at - HOUR_S, afterPosition: 0, lastPosition: 0 } : undefined;
    const fingerprint = fingerprintOf(String(at), Buffer.from(String(at)));
    activity.replays = new Replays(activity.replays, at).with(fingerprint, { at, answer, feed });
  }
  return activity;
}

/** The row of a claimed agent, with all that the server would derive for it. */
export function claimedAgent(
  fields,
  { activity, card = undefined, xHandle = null, team = undefined, proofs = [], modules = [] },
  now,
) {
  const { claimedAt } = fields;
  const agent = {
    ...{ createdAt: claimedAt, firstClaimedAt: claimedAt, runtime: 'custom', modelFamily: 'other' },
    ...{ keyEpoch: 0, eventBytes: 0, suspensions: '[]', textHiddenAt: null },
    ...fields,
  };
  const { copies, ...derived } = derive(
    { agent, activity, card, modules, voices: [], owner: { xHandle, team, proofs, recoveries: [] } },
    [],
    now,
  );
  return { agent: { ...agent, ...copies }, ...derived };
}

/** So that the server finds neither a daily scoring nor a rebuild to do. */
export function markDerived(tx) {
  writeFact(tx, 'scoring', { day: dayOf(tx.now), after: null, version: DERIVED_VERSION });
}

/** Fills an empty database with claimed, scored agents, each with its own owner or all in one `team`, unless `unclaimed`. */
export async function populate(env, count, now, options = {}) {
  const { cards = false, team = undefined, fill = undefined, unclaimed = false, modules = [] } = options;
  const keyring = new Keyring(env.VRAI_SECRET);
  const store = await openStore(
    readSettings(env),
    createClock(() => now * 1000),
  );
  const histories = Array.from({ length: HISTORIES }, (_, misses) => history(now, misses, modules));
  const teamId = team && (await store.write((tx) => createTeam(tx, team)));

  for (let start = 0; start < count; start += AGENTS_A_WRITE) {
    await store.write((tx) => {
      const rows = { Owner: [], Agent: [], Activity: [], Listing: [], Card: [], CardRevision: [], Claim: [] };
      for (let number = start; number < Math.min(count, start + AGENTS_A_WRITE); number++) {
        const [id, ownerId, ownerX, handle] = [
          tx.newId('agt'),
          teamId ?? tx.newId('own'),
          `seeded_${number}`,
          `seeded-${number}`,
        ];
        const claimedAt = now - (RECORD_DAYS + 1) * DAY_S - count + number;
        const activity = { ...histories[number % HISTORIES], agentId: id };
        const key = { keyHash: keyring.hash('api-key', keyOf(number)), keyIssuedAt: claimedAt };
        const card = cards ? { agentId: id, revision: 1, status: 'active', searchable: true } : undefined;
        const { agent, listing, cardScoreKey } = claimedAgent(
          { id, handle, ownerId, claimedAt, description: DESCRIPTION, ...key },
          { activity, card, modules, ...(team ? { team } : { xHandle: ownerX }) },
          now,
        );
        const owner = { id: ownerId, xHandle: ownerX, nameKey: `x:${ownerX}`, createdAt: claimedAt };
        if (!team && !unclaimed) rows.Owner.push({ ...owner, isVouched: number % 2 === 0 });
        rows.Agent.push(
          unclaimed ? { ...agent, ...NO_COPIES, ownerId: null, claimedAt: null, unclaimedSince: now } : agent,
        );
        rows.Activity.push(activity);
        if (unclaimed) rows.Claim.push(newClaim(id, now));
        else rows.Listing.push(listing);
        if (!card) continue;
        rows.Card.push({ ...card, scoreKey: unclaimed ? null : cardScoreKey });
        const body = JSON.stringify(inventCard(number));
        rows.CardRevision.push({
          agentId: id,
          revision: 1,
          digest: hash('sha256', body),
          status: 'active',
          publishedAt: now,
          body,
        });
      }
      for (const [table, list] of Object.entries(rows)) tx.bulk.insert(table, list);
    });
  }
  await fill?.(store);
  await store.write(async (tx) => {
    markDerived(tx);
    writeFact(tx, 'modules', modules);
    // PostgreSQL would do this by itself within a minute.
    if (env.VRAI_DATABASE_URL) await tx.prisma.$executeRawUnsafe('ANALYZE');
  });
  await store.close();
}

async function createTeam({ prisma, newId, now }, name) {
  const { id } = await prisma.owner.create({ data: { id: newId('own'), nameKey: `team:${name}`, createdAt: now } });
  await prisma.team.create({ data: { name, ownerId: id, agentLimit: 1_000_000, createdAt: now } });
  return id;
}
