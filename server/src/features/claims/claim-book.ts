import { isClaimed } from '../../access/agents.ts';
import type { Agent, Claim, Db, Tx } from '../../storage/db.ts';
import { rowsOf, type Selection } from '../../storage/selections.ts';
import { eventRow } from '../audit/events.ts';
import { newClaim, newestOpen, successorIsDue } from './claim.ts';

/** The claims of several agents, read with one statement, and the successors issued to them meanwhile. */
export class ClaimBook {
  readonly #claims = new Map<string, Claim[]>();
  readonly #issued: { agent: Agent; claim: Claim }[] = [];

  /** Takes the result of `selection`. */
  constructor(claims: Claim[]) {
    for (const claim of claims) this.#add(claim);
  }

  static selection(agents: Agent[]): Selection<Claim[]> {
    const unclaimed = agents.filter((agent) => !isClaimed(agent)).map(({ id }) => id);
    return rowsOf('Claim', 'agentId', unclaimed);
  }

  static async read(db: Db, agents: Agent[]): Promise<ClaimBook> {
    return new ClaimBook(agents.every(isClaimed) ? [] : (await db.bulk.selectAll(ClaimBook.selection(agents)))[0]);
  }

  of(agentId: string): Claim[] {
    return this.#claims.get(agentId) ?? [];
  }

  owesSuccessor(agent: Agent, now: number): boolean {
    return !isClaimed(agent) && successorIsDue(this.of(agent.id), now);
  }

  /** The claim to hand to the agent, after issuing its successor if that is due. That one counts once saved. */
  ensure(agent: Agent, now: number): Claim | undefined {
    if (this.owesSuccessor(agent, now)) {
      const claim = newClaim(agent.id, now);
      this.#add(claim);
      this.#issued.push({ agent, claim });
    }
    return newestOpen(this.of(agent.id), now);
  }

  save(tx: Tx): void {
    const issued = this.#issued.splice(0);
    tx.bulk.insert(
      'Claim',
      issued.map(({ claim }) => claim),
    );
    tx.bulk.insert(
      'Event',
      issued.map(({ agent, claim: { code } }) =>
        eventRow(tx, { type: 'claim.issued', actor: 'vrai', agent, data: { code } }),
      ),
    );
  }

  #add(claim: Claim): void {
    this.#claims.set(claim.agentId, [...this.of(claim.agentId), claim]);
  }
}

/** One agent's current claim, inside a transaction. */
export async function ensureClaim(tx: Tx, agent: Agent): Promise<Claim | undefined> {
  const book = await ClaimBook.read(tx, [agent]);
  const claim = book.ensure(agent, tx.now);
  book.save(tx);
  return claim;
}
