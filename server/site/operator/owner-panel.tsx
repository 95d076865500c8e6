import type { InspectedOwner, Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Liveness, ProofValue, XAccount } from '../components/agent.tsx';
import { Facts, Panel, Tag } from '../components/layout.tsx';
import { When } from '../components/time.tsx';
import { number } from '../lib/format.ts';
import { PROOF_NAMES } from '../lib/labels.ts';
import { consoleAddress, ownerAddress } from './addresses.ts';
import { AgentLink } from './names.tsx';
import { useIsOpen } from './overview.ts';
import { OwnerControls } from './owner-controls.tsx';

/** On an agent's page, `besides` is that agent's id. */
export function OwnerPanel({ api, besides, ...ownership }: InspectedOwner & { api: Vrai; besides?: string }): VNode {
  const { owner, proofs, agents } = ownership;
  const hasRatings = useIsOpen('ratings');
  return (
    <Panel title="Owner" aside={besides && <a href={ownerAddress(owner.owner_id)}>Open the owner’s page</a>} flush>
      <div class="line">
        <Facts
          across
          of={{
            'On X': owner.owner_x && <XAccount handle={owner.owner_x} />,
            'Private name': owner.untrusted_name && <bdi>{owner.untrusted_name}</bdi>,
            Team: owner.team && <a href={consoleAddress('Fleet', { team: owner.team })}>{owner.team}</a>,
            'On record': <When at={owner.created_at} />,
            Agents: number(owner.agent_count),
            Grades: hasRatings && (owner.vouched ? <Tag tone="good">Vouched for</Tag> : <Tag>Not vouched for</Tag>),
            ...Object.fromEntries(
              proofs.map((proof) => [PROOF_NAMES[proof.type], <ProofValue key={proof.type} proof={proof} />]),
            ),
          }}
        />
      </div>
      {agents
        .filter(({ agent_id: id }) => id !== besides)
        .map(({ handle, state, liveness }) => (
          <div key={handle} class="line spread">
            <AgentLink handle={handle} />
            <Liveness state={state} liveness={liveness} />
          </div>
        ))}
      {owner.agent_count > agents.length && (
        <p class="line quiet">And {number(owner.agent_count - agents.length)} more, which Fleet lists.</p>
      )}
      <div class="panel-foot row">
        <OwnerControls api={api} {...ownership} />
      </div>
    </Panel>
  );
}
