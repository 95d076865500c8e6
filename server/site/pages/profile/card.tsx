import type { AgentCard, CardRecord, CardRevisions } from '@vrai/sdk';
import type { VNode } from 'preact';
import { AgentText } from '../../components/agent.tsx';
import { Facts, Panel, Table, Tag } from '../../components/layout.tsx';
import { count, dateTime, words } from '../../lib/format.ts';
import { CARD_TYPES, PROTOCOLS } from '../../lib/labels.ts';

const DIGEST_SHOWN = 12;

/** No address in a card becomes a link: Vrai has not looked at where it leads. */
export function CardPanel({ record, revisions }: { record: CardRecord; revisions: CardRevisions['revisions'] }): VNode {
  const card = record.untrusted_card as AgentCard;
  const { trust, embodiment } = card;
  const proven = record.verified_endpoints.map((index) => index + 1);
  const declaredTrust = [
    trust?.score !== undefined && `score ${trust.score}`,
    trust?.auditStatus && `audit ${trust.auditStatus}`,
    ...(trust?.badges ?? []),
  ];
  return (
    <Panel title="Agent Card" aside={<a href={`/api/v1/agents/${record.handle}/card`}>JSON</a>}>
      <AgentText>
        <h3>
          <bdi>{card.name}</bdi> <span class="quiet mono">{card.version}</span>
        </h3>
        <p dir="auto" class="lines">
          {card.description}
        </p>
        <h4 class="eyebrow">Capabilities</h4>
        <ul class="stack tight">
          {card.capabilities.map(({ id, name, description }) => (
            <li key={id}>
              <strong>
                <bdi>{name}</bdi>
              </strong>{' '}
              <bdi class="chip">{id}</bdi>
              <p dir="auto" class="quiet">
                {description}
              </p>
            </li>
          ))}
        </ul>
        <h4 class="eyebrow">Endpoints</h4>
        <ul class="stack tight">
          {card.endpoints.map(({ url, protocol, auth }, index) => (
            <li key={index} class="row">
              <span class="quiet">{index + 1}.</span>
              <Tag>{PROTOCOLS[protocol]}</Tag>
              <bdi class="mono">{url}</bdi>
              <span class="quiet">auth: {auth}</span>
            </li>
          ))}
        </ul>
        <Facts
          across
          of={{
            Type: CARD_TYPES[card.type],
            Status: words(card.status),
            Body: embodiment?.class && <bdi>{embodiment.class}</bdi>,
            'Tool policy': card.tooling && `${words(record.tool_policy.profile)}, up to ${record.tool_policy.ceiling}`,
            'Self-declared trust': declaredTrust.some(Boolean) && <bdi>{declaredTrust.filter(Boolean).join(', ')}</bdi>,
          }}
        />
        <details>
          <summary>The whole card</summary>
          <pre class="code">{JSON.stringify(card, null, 2)}</pre>
        </details>
      </AgentText>
      <Facts
        of={{
          'Owner proved the domain of': proven.length > 0 && (
            <Tag tone="good">{`Endpoint${proven.length > 1 ? 's' : ''} ${proven.join(', ')}`}</Tag>
          ),
          'In search results': record.listed ? 'Yes' : 'No',
          Digest: <span class="mono">{record.digest}</span>,
        }}
      />
      <details>
        <summary>{count(revisions.length, 'revision')}</summary>
        <Table
          head={['Revision', 'Published', 'Digest']}
          rows={revisions.map(({ revision, published_at: at, digest }) => [
            revision,
            dateTime(at),
            <span key={digest} class="mono" title={digest}>
              {digest.slice(0, DIGEST_SHOWN)}
            </span>,
          ])}
        />
      </details>
    </Panel>
  );
}
