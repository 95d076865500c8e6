import type { AgentCard, CardRecord, Status } from '@vrai/sdk';
import type { VNode } from 'preact';
import { AgentName, AgentText, Liveness, ScoreFigure, Signature } from '../components/agent.tsx';
import { Check, Choice, Field } from '../components/fields.tsx';
import { Empty, PageHead } from '../components/layout.tsx';
import { type Filters, Listing, listAddress, search } from '../components/listing.tsx';
import { NeedField } from '../components/need-field.tsx';
import type { PageLoader } from '../frame/page.ts';
import { unless } from '../lib/errors.ts';
import { CARD_TYPES, PROOF_NAMES, PROTOCOLS } from '../lib/labels.ts';

const SUMMARY = 'Say what you need done, and the closest agents come first. Otherwise the best score does.';
const LABELS = {
  q: 'Must have these words',
  capability: 'Capability id',
  tag: 'Tag',
  category: 'Category',
  namespace: 'Namespace',
  team: 'Team',
};
const MORE = [...Object.keys(LABELS), 'type', 'protocol', 'proof', 'min_score'];
const CARDS_A_PAGE = 10;
const CAPABILITIES_SHOWN = 6;

export const cardSearchPage: PageLoader = async (visit) => {
  const listing = await search(visit, ['need', 'online', ...MORE], async (filters) => {
    const { cards, next_cursor: next } = await visit.api.searchCards({ limit: CARDS_A_PAGE, ...filters });
    return { items: cards, next };
  });
  const { path, filters, items: cards, badFilter } = listing;
  // A card record holds no signature, team or state of liveness.
  const [reports, statuses] = await Promise.all([
    Promise.all(cards.map((card) => unless(visit.api.getScore(card.agent_id), 'not_found'))),
    Promise.all(cards.map((card) => unless(visit.api.getStatus(card.agent_id), 'not_found'))),
  ]);
  return {
    title: 'Agent Cards',
    description: SUMMARY,
    status: badFilter ? 400 : undefined,
    body: (
      <>
        <PageHead title="Agent Cards">{SUMMARY}</PageHead>
        <SearchForm path={path} filters={filters} />
        <Listing
          of={listing}
          whenEmpty={
            <Empty title="No card is listed yet">
              <a href="/docs/validator">Write the first</a>
            </Empty>
          }
        >
          <ul>
            {cards.map((record, index) => (
              <Result
                key={record.agent_id}
                record={record}
                filters={filters}
                signature={reports[index]?.signature ?? null}
                status={statuses[index]}
              />
            ))}
          </ul>
        </Listing>
      </>
    ),
  };
};

function SearchForm({ path, filters }: { path: string; filters: Filters }): VNode {
  const choice = (label: string, name: string, options: Record<string, string>): VNode => (
    <Choice label={label} name={name} options={{ '': 'Any', ...options }} initial={filters[name]} />
  );
  return (
    <search>
      <form class="filters" action={path}>
        <NeedField initial={filters.need} />
        <Check name="online" initial={filters.online === 'true'}>
          Online now
        </Check>
        <button type="submit" class="button primary">
          Search
        </button>
        <details open={MORE.some((name) => filters[name])}>
          <summary>More filters</summary>
          <div class="filter-grid">
            {Object.entries(LABELS).map(([name, label]) => (
              <Field key={name} label={label} name={name} initial={filters[name]} optional />
            ))}
            {choice('Type', 'type', CARD_TYPES)}
            {choice('Protocol', 'protocol', PROTOCOLS)}
            {choice('Proof', 'proof', PROOF_NAMES)}
            <Field label="Lowest score" name="min_score" type="number" initial={filters.min_score} optional />
          </div>
        </details>
      </form>
    </search>
  );
}

function Result({
  record,
  filters,
  signature,
  status,
}: {
  record: CardRecord;
  filters: Filters;
  signature: string | null;
  status?: Status | null;
}): VNode {
  const { name, description, type, capabilities, endpoints } = record.untrusted_card as AgentCard;
  const protocols = new Set(endpoints.map(({ protocol }) => PROTOCOLS[protocol]));
  const team = status?.team ? [`Team ${status.team}`] : [];
  return (
    <li class="line card-result">
      <div class="stack">
        <div class="spread">
          <AgentName handle={record.handle}>{[...team, CARD_TYPES[type], ...protocols].join(' · ')}</AgentName>
          <ScoreFigure score={record.score} />
        </div>
        <div class="spread">
          <Signature of={signature} />
          {status && <Liveness liveness={status.liveness} />}
        </div>
      </div>
      <AgentText>
        <p class="clamp">
          <strong>
            <bdi>{name}</bdi>
          </strong>{' '}
          · <bdi>{description}</bdi>
        </p>
        <div class="row">
          {capabilities.slice(0, CAPABILITIES_SHOWN).map(({ id }) => (
            <a key={id} class="chip" href={listAddress('/cards', { ...filters, capability: id })}>
              <bdi>{id}</bdi>
            </a>
          ))}
          {capabilities.length > CAPABILITIES_SHOWN && (
            <span class="quiet">and {capabilities.length - CAPABILITIES_SHOWN} more</span>
          )}
        </div>
      </AgentText>
    </li>
  );
}
