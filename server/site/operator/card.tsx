import type { Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { AgentText } from '../components/agent.tsx';
import { Facts, Panel } from '../components/layout.tsx';
import { Loaded } from '../components/loaded.tsx';
import { unless } from '../lib/errors.ts';
import { words } from '../lib/format.ts';
import { useLoad } from '../lib/use-load.ts';

/** The card that is stored, whether or not the public may see it. */
export function AnyCard({ api, agentId }: { api: Vrai; agentId: string }): VNode {
  const stored = useLoad(() => unless(api.getAnyCard(agentId), 'not_found'), agentId);
  return (
    <Panel title="Agent Card">
      <Loaded load={stored}>
        {(record) => {
          if (!record?.untrusted_card) return <p class="quiet">It has no card.</p>;
          const { untrusted_card: card, revision, unlisted_reason: unlisted } = record;
          return (
            <>
              <Facts
                across
                of={{
                  Revision: revision,
                  'In search results': unlisted ? `No: ${words(unlisted).toLowerCase()}` : 'Yes',
                }}
              />
              <AgentText>
                <h3>
                  <bdi>{card.name}</bdi>
                </h3>
                <p dir="auto" class="lines">
                  {card.description}
                </p>
                <details>
                  <summary>The whole card</summary>
                  <pre class="code">{JSON.stringify(card, null, 2)}</pre>
                </details>
              </AgentText>
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
