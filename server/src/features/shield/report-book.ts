import type { ReportRequest } from '@vrai/sdk';
import { groupBy, indexBy } from '../../core/collections.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import type { Agent, Row, Tx } from '../../storage/db.ts';
import { rowsOf } from '../../storage/selections.ts';

const WAITING_FOR_ONE_OWNER = 100;

/** The reports that one batch makes: read once, changed in memory, and written once. */
export class ReportBook {
  readonly #agents: Map<string, Pick<Agent, 'ownerId'>>;
  readonly #byOwner: Map<string, Row<'Report'>[]>;
  readonly #changed = new Set<Row<'Report'>>();

  private constructor(agents: Pick<Agent, 'id' | 'ownerId'>[], reports: Row<'Report'>[]) {
    this.#agents = indexBy(agents, 'id');
    this.#byOwner = groupBy(reports, ({ ownerId }) => ownerId);
  }

  static async read(tx: Tx, ownerIds: string[], agentIds: string[]): Promise<ReportBook> {
    if (agentIds.length === 0) return new ReportBook([], []);
    const agents = rowsOf('Agent', 'id', agentIds, ['id', 'ownerId']);
    return new ReportBook(...(await tx.bulk.selectAll(agents, rowsOf('Report', 'ownerId', ownerIds))));
  }

  /** An owner has one report about an agent, with the reason that they gave last. */
  add(ownerId: string, { agent_id: agentId, reason }: ReportRequest, now: number): void {
    if ((this.#agents.get(agentId) ?? refuse('not_found')).ownerId === ownerId) throw new Refusal('forbidden');
    const waiting = this.#byOwner.get(ownerId) ?? [];
    let report = waiting.find((each) => each.agentId === agentId);
    if (!report) {
      if (waiting.length >= WAITING_FOR_ONE_OWNER) throw new Refusal('too_many_reports');
      report = { agentId, ownerId, reason, at: now };
      this.#byOwner.set(ownerId, [...waiting, report]);
    }
    this.#changed.add(Object.assign(report, { reason }));
  }

  save(tx: Tx): void {
    tx.bulk.upsert('Report', ['agentId', 'ownerId'], [...this.#changed]);
  }
}
