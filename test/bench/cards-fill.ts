// Writes listed cards straight into a store. Over HTTP it would take an hour.

import { CHECK_IN_INTERVAL_S, cardDigest, DAY_S, HOUR_S, RECORD_DAYS } from '@vrai/sdk';
import { dayOf } from '@vrai/sdk/internal';
import { addCheckIn } from '../../server/src/features/liveness/check-in-record.ts';
import { randomSource } from './cards-corpus.ts';
import { claimedAgent, markDerived } from './population.ts';

const CARDS_A_STEP = 5000;
const PROOF_SHARES = { github: 0.4, wallet: 0.1, domain: 0.2 };

/** An hour after the fill, only the one agent in 10,000 that checked in last is still online. */
export const UNTIL_ALMOST_NOBODY_S = HOUR_S + 300;

/** Gives what a search can filter by, for each card in order. */
export async function fillCards(store, total, cardOf) {
  const facts = [];
  for (let first = 0; first < total; first += CARDS_A_STEP) {
    const numbers = Array.from({ length: Math.min(CARDS_A_STEP, total - first) }, (_, index) => first + index);
    await store.write(async (tx) => {
      const invented = await Promise.all(numbers.map((number) => invent(tx, number, cardOf(number))));
      for (const table of Object.keys(invented[0].rows)) {
        tx.bulk.insert(
          table,
          invented.flatMap(({ rows }) => rows[table]),
        );
      }
      facts.push(...invented.map(({ rows, ...rest }) => rest));
      markDerived(tx);
    });
  }
  return facts;
}

/** One agent in ten has been silent for a month, which puts it near the end of the ranking. */
async function invent({ now, newId }, number, card) {
  const random = randomSource(-number - 2);
  const [id, ownerId, handle] = [newId('agt'), newId('own'), `filled-${number}`];
  const online = number % 10 !== 9;
  const credits = Array.from({ length: online ? RECORD_DAYS : 0 }, (_, index) => ({
    day: dayOf(now) - RECORD_DAYS + 1 + index,
    seconds: Math.floor(DAY_S * random() ** 0.2),
  }));
  const activity = {
    agentId: id,
    lastAt: now - (online ? (number % 10_000 === 0 ? 0 : HOUR_S / 2) : 31 * DAY_S),
    intervalS: CHECK_IN_INTERVAL_S,
    activeDays: online ? 30 + Math.floor(40 * random()) : 1,
    record: addCheckIn(undefined, dayOf(now), { onTime: true, credits }),
    replays: '',
  };
  const proofs = Object.entries(PROOF_SHARES)
    .filter(([, share]) => random() < share)
    .map(([type]) => ({ type, identity: `${handle}.example`, ownerId, login: handle, verifiedAt: now }));
  const head = { agentId: id, revision: 1, status: 'active' };
  const { agent, listing, cardScoreKey } = claimedAgent(
    { id, handle, ownerId, claimedAt: now - 90 * DAY_S },
    { activity, card: { ...head, searchable: true }, proofs },
    now,
  );
  const rows = {
    Owner: { id: ownerId, nameKey: `name:${handle}`, createdAt: 0 },
    Proof: proofs,
    Agent: agent,
    Activity: activity,
    Listing: listing,
    Card: { ...head, searchable: true, scoreKey: cardScoreKey },
    CardRevision: { ...head, digest: await cardDigest(card), publishedAt: now, body: JSON.stringify(card) },
  };
  return { rows, scoreKey: cardScoreKey, online };
}
