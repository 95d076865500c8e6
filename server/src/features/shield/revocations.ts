import { type CheckIn, type ShieldEntry, toTimestamp } from '@vrai/sdk';
import { LONGEST_TOKEN_LIFETIME_S } from '@vrai/sdk/internal';
import { isClaimed } from '../../access/agents.ts';
import { openModules, requireModule } from '../../access/modules.ts';
import type { Handler } from '../../call.ts';
import type { Agent, Revocation, Tx } from '../../storage/db.ts';
import { NUMBER, rowsWhere, type Selection } from '../../storage/selections.ts';

const CHANGES_AT_ONCE = 100;
/** The last token that an entry voids was issued a second before it. */
export const IN_FORCE_S = LONGEST_TOKEN_LIFETIME_S - 1;

/** The changes between two check-ins. Positions tell apart the entries of one second; 0 stands for none. */
export interface FeedSpan {
  since: number;
  afterPosition: number;
  lastPosition: number;
}

/** Voids every token that the agent has had so far, those of this very second too. Later ones are dated after it. */
export async function voidTokens(tx: Tx, agent: Pick<Agent, 'id' | 'claimedAt'>): Promise<void> {
  if (!isClaimed(agent) || !(await openModules(tx)).includes('shield')) return;
  const { revocation } = tx.prisma;
  const last = await revocation.findFirst({ orderBy: { position: 'desc' } });
  const own = await revocation.findFirst({ where: { agentId: agent.id }, orderBy: { position: 'desc' } });
  // At least the time, so that positions still rise after the table has emptied.
  const position = Math.max(tx.now, (last?.position ?? 0) + 1);
  await revocation.createMany({ data: { position, agentId: agent.id, at: Math.max(tx.now, own?.at ?? 0) + 1 } });
}

export const getShield: Handler<'getShield'> = async ({ store: { read } }, { now }) => {
  await requireModule(read, 'shield');
  const inForce = await read.prisma.revocation.findMany({
    where: { at: { gt: now - IN_FORCE_S } },
    orderBy: { position: 'asc' },
  });
  return { entries: inForce.map(entryOf) };
};

/** The entries that were last added and last removed, of those that can be news to a check-in after `since`. */
export function feedSelections(
  { since, lastPosition }: Pick<FeedSpan, 'since' | 'lastPosition'>,
  now: number,
): [Selection<Revocation[]>, Selection<Revocation[]>] {
  const latest = (column: string) => (): string =>
    `"at" > ${NUMBER} AND "${column}" <= ${NUMBER} ORDER BY "at" DESC, "position" DESC LIMIT ${CHANGES_AT_ONCE}`;
  return [
    rowsWhere('Revocation', latest('position'), [since, lastPosition]),
    rowsWhere('Revocation', latest('at'), [since - IN_FORCE_S, now - IN_FORCE_S]),
  ];
}

export function feedOf({ since, afterPosition }: FeedSpan, [added, removed]: Revocation[][]): CheckIn['shield_feed'] {
  const oldestFirst = (entries: Revocation[] = []): ShieldEntry[] =>
    entries.sort((a, b) => a.position - b.position).map(entryOf);
  return {
    since: toTimestamp(since),
    added: oldestFirst(added?.filter(({ at, position }) => at > since && position > afterPosition)),
    removed: oldestFirst(removed?.filter(({ at }) => at + IN_FORCE_S > since)),
  };
}

function entryOf({ agentId, at }: Revocation): ShieldEntry {
  return { agent_id: agentId, at: toTimestamp(at) };
}
