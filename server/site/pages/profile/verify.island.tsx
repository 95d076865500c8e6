import { createVerifier, recomputeScore, toTimestamp } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Form } from '../../components/form.tsx';
import { Copyable } from '../../components/layout.tsx';
import { Results } from '../../components/results.tsx';
import { When } from '../../components/time.tsx';
import { client } from '../../lib/client.ts';
import { words } from '../../lib/format.ts';
import { Now } from '../../lib/now.ts';
import { useResults } from '../../lib/results.ts';

interface Props {
  agentId: string;
  issuer: string;
}

export default function Verify(props: Props): VNode {
  return (
    <div class="stack verify">
      <Results>
        <Checks {...props} />
      </Results>
    </div>
  );
}

function Checks({ agentId, issuer }: Props): VNode {
  const now = useContext(Now);
  const { report } = useResults();

  async function recompute(): Promise<void> {
    const { matches, recomputed, differences } = await recomputeScore(client(), agentId);
    if (!matches || !recomputed) {
      return report({ tone: 'bad', text: `It does not match. Differences: ${differences.map(words).join(', ')}.` });
    }
    const sum = recomputed.components.flatMap(({ value }) => value ?? []).join(' + ');
    return report({ text: `It matches: ${sum} = ${recomputed.value}.` });
  }

  async function attest(): Promise<void> {
    if (!isSecureContext)
      throw new Error('Browsers check signatures only on https pages. Use the vrai command instead.');
    const { token } = await client().getAttestation(agentId);
    const verifier = createVerifier({ issuer, keys: await client().getKeySet(), now: () => now * 1000 });
    const { handle, score, exp } = await verifier.verifyAttestation(token);
    return report({
      text: (
        <div class="stack tight one-line">
          <p>
            The signature is good: {handle} has a score of {score.value}. The token ends <When at={toTimestamp(exp)} />.
          </p>
          <Copyable label="the attestation">{token}</Copyable>
        </div>
      ),
    });
  }

  return (
    <>
      <p class="quiet">
        Your browser can work the score out again from public data, and check Vrai’s signed statement about this agent.
      </p>
      <Form button="Recompute the score" look="small" onSubmit={recompute} />
      <Form button="Verify an attestation" look="small" onSubmit={attest} />
    </>
  );
}
