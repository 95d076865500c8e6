import { type DirectoryItem, type Runtime, toTimestamp } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import { indexBy } from '../../core/collections.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import type { Db } from '../../storage/db.ts';
import { latestGrades } from '../ratings/shown.ts';
import { scoreSummaryOf, signatureOf } from '../views/agent.ts';
import { handlesContaining } from './handle-search.ts';

const LATEST_CLAIMS = 20;
const COLUMNS = ['id', 'handle', 'runtime', 'ownerX', 'claimedAt', 'suspendedFor', 'scoreInputs'] as const;

export const listAgents: Handler<'listAgents'> = async ({ store: { read } }, { query: { q, sort, limit, cursor } }) => {
  const list = q ? 'handle' : sort;
  const after = readCursor(list, cursor);
  const keys = q
    ? await handlesContaining(read, q.toLowerCase(), after, limit)
    : await keysAfter(read, `${sort}Key`, after, limit);
  return {
    agents: await itemsFor(read, q ? 'handle' : 'id', q ? keys : keys.map(idInKey)),
    next_cursor: nextCursor(list, keys, limit),
  };
};

export const listLatest: Handler<'listLatest'> = async ({ store: { read } }, { now }) => {
  const items = await itemsFor(read, 'id', (await keysAfter(read, 'recentKey', '', LATEST_CLAIMS)).map(idInKey));
  return { agents: items.map(({ agent_id: _, ...item }) => item), grades: await latestGrades(read, now) };
};

async function keysAfter(db: Db, column: 'scoreKey' | 'recentKey', after: string, limit: number): Promise<string[]> {
  const sql = `SELECT "${column}" AS "key" FROM "Listing" WHERE "${column}" > ? ORDER BY "${column}" LIMIT ${limit}`;
  return (await db.bulk.query<{ key: string }>(sql, [after])).map(({ key }) => key);
}

function idInKey(key: string): string {
  return key.replace(/^\d+/, '');
}

async function itemsFor(db: Db, column: 'id' | 'handle', values: string[]): Promise<DirectoryItem[]> {
  const agents = indexBy(await db.bulk.select('Agent', column, values, COLUMNS), column);
  return values.flatMap((value) => {
    const agent = agents.get(value);
    // It may have been released or deleted since the keys were read.
    if (!agent?.claimedAt) return [];
    return {
      agent_id: agent.id,
      handle: agent.handle,
      state: agent.suspendedFor ? 'suspended' : 'claimed',
      runtime: agent.runtime as Runtime,
      owner_x: agent.ownerX,
      claimed_at: toTimestamp(agent.claimedAt),
      score: scoreSummaryOf(agent),
      signature: signatureOf(agent),
    };
  });
}
