import type { Proof } from '@vrai/sdk';
import { mergePeriods, type Period } from '@vrai/sdk/internal';
import { indexBy } from '../../core/collections.ts';
import type { BulkReader } from '../../storage/bulk.ts';
import type { Row } from '../../storage/db.ts';
import { lastRowOf, rowsAfter, rowsLike, rowsOf } from '../../storage/selections.ts';
import type { Change } from '../derived/change-feed.ts';
import { scoreInKey } from '../derived/sort-keys.ts';
import { LIVENESS_COLUMNS } from '../liveness/liveness.ts';
import { readSigns } from '../liveness/read.ts';
import { EVERY_WINDOW } from '../windows/declared.ts';
import { type CardFacts, CardIndex } from './card-index.ts';
import { termsOfCard } from './card-terms.ts';

/** So few that their text is garbage before the collector would move it among the index, where it leaves holes. */
const CARDS_A_READ = 40;
const CHANGES_A_READ = 200;

/** Keeps an index equal to the listed cards in the database, by reading them all once and then the change feed. */
export class Follower {
  index = new CardIndex();
  windows: Period[] = [];
  readonly #bulk: BulkReader;
  /** Undefined until all cards have been read. */
  #position: number | undefined;

  constructor(bulk: BulkReader) {
    this.#bulk = bulk;
  }

  /** Afterwards the index holds everything that was committed before the call. One call at a time. */
  async catchUp(): Promise<void> {
    for (;;) {
      const position = this.#position ?? (await this.#readEverything());
      const [rows, windows] = await this.#bulk.selectAll(
        rowsAfter('Change', 'position', position, CHANGES_A_READ),
        EVERY_WINDOW,
      );
      this.windows = mergePeriods(windows);
      const changes = rows.map(({ body }): Change => JSON.parse(body));
      const missedSome = rows[0] && rows[0].position !== position + 1;
      if (missedSome || changes.some(({ everything }) => everything)) {
        this.#position = undefined;
        continue;
      }
      await this.#apply(changes);
      this.#position = position + rows.length;
      if (rows.length < CHANGES_A_READ) return;
    }
  }

  /** Gives the position to follow from. It is read first, so that nothing which happens meanwhile is missed. */
  async #readEverything(): Promise<number> {
    const [[latest]] = await this.#bulk.selectAll(lastRowOf('Change', 'position'));
    this.index = new CardIndex();
    for (let after: string | undefined = ''; after !== undefined; ) {
      const [cards]: [Row<'Card'>[]] = await this.#bulk.selectAll(rowsAfter('Card', 'agentId', after, CARDS_A_READ));
      await this.#indexCards(cards);
      after = cards[CARDS_A_READ - 1]?.agentId;
    }
    return latest?.position ?? 0;
  }

  async #apply(changes: Change[]): Promise<void> {
    for (const [agentId, lastAt, intervalS] of changes.flatMap(({ checkIns = [] }) => checkIns)) {
      const card = this.index.find(agentId);
      if (card) card.last = { lastAt, intervalS };
    }
    for (const { agentId, ...presence } of changes.flatMap(({ presences = [] }) => presences)) {
      const card = this.index.find(agentId);
      if (card) card.presence = presence;
    }
    const changed = [...new Set(changes.flatMap(({ agents = [] }) => agents))];
    while (changed.length > 0) {
      const ids = changed.splice(-CARDS_A_READ);
      const cards = await this.#bulk.select('Card', 'agentId', ids);
      const listed = new Set(cards.flatMap(({ agentId, scoreKey }) => (scoreKey ? [agentId] : [])));
      for (const id of ids) if (!listed.has(id)) this.index.remove(id);
      await this.#indexCards(cards);
    }
  }

  /** A row that has gone between two of these reads is left out: its change is further on in the feed. */
  async #indexCards(cards: Row<'Card'>[]): Promise<void> {
    const listed = cards.filter(({ scoreKey }) => scoreKey);
    if (listed.length === 0) return;
    const ids = listed.map(({ agentId }) => agentId);
    const heads = listed.map(({ agentId, revision }) => ({ agentId, revision }));
    const [agents, revisionRows] = await this.#bulk.selectAll(
      rowsOf('Agent', 'id', ids, [...LIVENESS_COLUMNS, 'handle', 'proofs', 'team']),
      rowsLike('CardRevision', heads, ['agentId', 'digest', 'body']),
    );
    const scoreKeys = indexBy(listed, 'agentId');
    const revisions = indexBy(revisionRows, 'agentId');

    for (const { agent: row, last, presence } of (await readSigns(this.#bulk, agents)).signs) {
      const { id: agentId, handle, proofs, team, ...agent } = row;
      const revision = revisions.get(agentId);
      if (!revision) continue;
      const facts: CardFacts = {
        score: scoreInKey(scoreKeys.get(agentId)?.scoreKey as string),
        proofs: (JSON.parse(proofs) as Proof[]).map(({ type }) => type),
        team,
        agent,
        last: last && { lastAt: last.lastAt, intervalS: last.intervalS },
        presence,
      };
      const known = this.index.find(agentId);
      if (known?.digest === revision.digest) Object.assign(known, facts);
      else this.index.put(agentId, revision.digest, facts, termsOfCard(JSON.parse(revision.body), handle));
    }
  }
}
