import { DAY_S } from '@vrai/sdk';
import { dayOf } from '@vrai/sdk/internal';
import { idAt } from '../../server/src/core/ids.ts';
import { rowsAfter } from '../../server/src/storage/selections.ts';

const ROWS_A_WRITE = 20_000;

export const MODULES = ['ratings', 'ledger', 'shield'];

/** In the order of their numbers. */
async function seededAgents({ read }) {
  const agents = [];
  for (;;) {
    const columns = ['id', 'ownerId', 'claimedAt'];
    const [page] = await read.bulk.selectAll(rowsAfter('Agent', 'id', agents.at(-1)?.id ?? '', ROWS_A_WRITE, columns));
    if (page.length === 0) return agents;
    agents.push(...page);
  }
}

async function fill(store, table, count, rowOf) {
  for (let start = 0; start < count; start += ROWS_A_WRITE) {
    const numbers = Array.from({ length: Math.min(ROWS_A_WRITE, count - start) }, (_, index) => start + index);
    await store.write((tx) =>
      tx.bulk.insert(
        table,
        numbers.map((number) => rowOf(number, tx.now)),
      ),
    );
  }
}

/** Jobs that wait for their answers, as load.lua numbers them, no two between the same agents. Gives how their ids begin. */
export async function fillOpenJobs(store, count) {
  const agents = await seededAgents(store);
  const prefix = await store.write(({ now }) => idAt('job', now));
  await fill(store, 'Job', count, (number, now) => {
    const place = (number * 7919) % agents.length;
    const [caller, callee] = [
      agents[place],
      agents[(place + 4999 + Math.floor(number / agents.length)) % agents.length],
    ];
    return {
      id: prefix + String(number).padStart(16, '0'),
      ...{ callerId: caller.id, callerOwnerId: caller.ownerId, calleeId: callee.id, calleeOwnerId: callee.ownerId },
      ...{ calleeClaimedAt: callee.claimedAt, openedAt: now, isNotable: place % 2 === 0 },
    };
  });
  return prefix;
}

/** The counts of graded jobs, each from another owner, which is the most rows that they can take. */
export async function fillGrades(store, count) {
  const agents = await seededAgents(store);
  const each = Math.ceil(count / agents.length);
  await fill(store, 'Voice', count, (number, now) => {
    const place = Math.floor(number / each);
    const { id: calleeId, claimedAt } = agents[place];
    const { ownerId } = agents[(place + 1 + (number % each) * 7919) % agents.length];
    const lastDay = dayOf(now) - (number % 30);
    const good = Number(number % 7 > 0);
    return { calleeId, claimedAt, ownerId, counts: JSON.stringify([[lastDay * DAY_S, good, 1 - good, 0, 1]]), lastDay };
  });
}
