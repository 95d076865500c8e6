// Writes listed cards straight into a store, with the product's own terms and keys. Over HTTP it would take an hour.

import { CHECK_IN_INTERVAL_S, cardDigest, DAY_S, dayOf, HOUR_S, RECORD_DAYS, toTimestamp } from '@vrai/sdk';
import { noteDeadlines } from '../../server/src/features/cards/deadlines.ts';
import { termsOfCard } from '../../server/src/features/cards/terms.ts';
import { proofTerm, scoreKeyOf } from '../../server/src/features/standing/listing.ts';
import { addCheckIn } from '../../server/src/features/standing/record.ts';
import { inventCard, randomSource } from './cards-corpus.ts';
import { scoredAgent } from './population.ts';

const CARDS_A_STEP = 5000;
const OWNER_ID = 'own_00000000000000000000000000';
const PROOFS = [
  [0.4, { type: 'github', value: 'octo-example' }],
  [0.1, { type: 'wallet' }],
  [0.2, { type: 'domain', untrusted_value: 'example.com' }],
] as const;

/** An hour after the fill, only the one agent in 10,000 that checked in last is still online. */
export const UNTIL_ALMOST_NOBODY_S = HOUR_S + 300;

/** Goes on from the cards that are there already. */
export async function fillCards(store, total, report = (_count) => {}) {
  const owner = { id: OWNER_ID, nameKey: 'name:benchmark', createdAt: 0 };
  await store.write((tx) => tx.prisma.owner.upsert({ where: { id: OWNER_ID }, create: owner, update: {} }));
  const present = await store.read.prisma.agent.count({ where: { ownerId: OWNER_ID } });
  for (let first = present; first < total; first += CARDS_A_STEP) {
    const numbers = Array.from({ length: Math.min(CARDS_A_STEP, total - first) }, (_, index) => first + index);
    await store.write(async (tx) => insert(tx, await Promise.all(numbers.map((number) => invent(tx, number)))));
    report(first + numbers.length);
  }
  return present < total;
}

/** One agent in ten has been silent for a month, which puts it near the end of the ranking. */
async function invent({ now, newId }, number) {
  const random = randomSource(-number - 2);
  const id = newId('agt');
  const silent = number % 10 === 9;
  const credits = Array.from({ length: silent ? 0 : RECORD_DAYS }, (_, index) => ({
    day: dayOf(now) - RECORD_DAYS + 1 + index,
    seconds: Math.floor(DAY_S * random() ** 0.2),
  }));
  const activity = {
    agentId: id,
    lastAt: now - (silent ? 31 * DAY_S : number % 10_000 === 0 ? 0 : HOUR_S / 2),
    intervalS: CHECK_IN_INTERVAL_S,
    activeDays: silent ? 1 : 30 + Math.floor(40 * random()),
    record: addCheckIn(undefined, dayOf(now), { onTime: true, credits }),
    replays: '',
  };
  const proofs = PROOFS.filter(([share]) => random() < share).map(([, proof]) => proof);
  const fields = {
    id,
    handle: `filled-${number}`,
    claimedAt: now - 90 * DAY_S,
    ownerId: OWNER_ID,
    proofs: JSON.stringify(proofs.map((proof) => ({ ...proof, verified_at: toTimestamp(now) }))),
  };
  const card = inventCard(number);
  return {
    agent: scoredAgent(fields, activity, now),
    activity,
    revision: { digest: await cardDigest(card), publishedAt: now, body: JSON.stringify(card) },
    terms: [...termsOfCard(card), ...proofs.map(({ type }) => proofTerm(type))].map((term) => ({ term, agentId: id })),
  };
}

async function insert(tx, invented) {
  const all = (part) => invented.flatMap((one) => one[part]);
  const head = ({ id }) => ({ agentId: id, revision: 1, status: 'active' });
  tx.bulk.insert('Agent', all('agent'));
  tx.bulk.insert('Activity', all('activity'));
  tx.bulk.insert(
    'Card',
    all('agent').map((agent) => ({ ...head(agent), searchable: true, scoreKey: scoreKeyOf(agent) })),
  );
  noteDeadlines(tx, all('activity'));
  await tx.prisma.cardRevision.createMany({
    data: invented.map(({ agent, revision }) => ({ ...head(agent), ...revision })),
  });
  tx.bulk.insert('CardTerm', all('terms'));
}
