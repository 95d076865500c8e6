import { type AttestationClaims, createVerifier, recomputeScore, type ScoreCheck, toTimestamp } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Form } from '../../components/form.tsx';
import { Copyable, Notice } from '../../components/layout.tsx';
import { When } from '../../components/time.tsx';
import { client } from '../../lib/client.ts';
import { words } from '../../lib/format.ts';
import { Now } from '../../lib/now.ts';

export default function Verify({ agentId, issuer }: { agentId: string; issuer: string }): VNode {
  const now = useContext(Now);
  const [check, setCheck] = useState<ScoreCheck>();
  const [attestation, setAttestation] = useState<{ token: string; claims: AttestationClaims }>();

  async function attest(): Promise<void> {
    if (!isSecureContext)
      throw new Error('Browsers check signatures only on https pages. Use the vrai command instead.');
    const { token } = await client().getAttestation(agentId);
    const verifier = createVerifier({ issuer, keys: await client().getKeySet(), now: () => now * 1000 });
    setAttestation({ token, claims: await verifier.verifyAttestation(token) });
  }

  return (
    <div class="stack">
      <p class="quiet">
        Your browser can work the score out again from public data, and check Vrai’s signed statement about this agent.
      </p>
      <Form
        button="Recompute the score"
        look="small"
        onSubmit={() => recomputeScore(client(), agentId).then(setCheck)}
      />
      {check && <Recomputed check={check} />}
      <Form button="Verify an attestation" look="small" onSubmit={attest} />
      {attestation && (
        <>
          <Notice tone="good">
            The signature is good: {attestation.claims.handle} has a score of {attestation.claims.score.value}. The
            token ends <When at={toTimestamp(attestation.claims.exp)} />.
          </Notice>
          <div class="one-line">
            <Copyable label="the attestation">{attestation.token}</Copyable>
          </div>
        </>
      )}
    </div>
  );
}

function Recomputed({ check: { matches, recomputed, differences } }: { check: ScoreCheck }): VNode {
  if (!matches || !recomputed)
    return <Notice tone="bad">It does not match. Differences: {differences.map(words).join(', ')}.</Notice>;
  const sum = recomputed.components.flatMap(({ value }) => value ?? []).join(' + ');
  return (
    <Notice tone="good">
      It matches: {sum} = {recomputed.value}.
    </Notice>
  );
}
