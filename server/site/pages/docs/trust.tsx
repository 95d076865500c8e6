import { Copyable, Table } from '../../components/layout.tsx';
import type { PageLoader } from '../../frame/page.ts';
import { docPage } from './frame.tsx';

const choosing = (origin: string, isPrivate: boolean): string => `import { chooseAgents, Vrai } from '@vrai/sdk';

const vrai = new Vrai({ baseUrl: '${origin}'${isPrivate ? ', token: process.env.VRAI_TOKEN' : ''} });
const { chosen, rejected } = await chooseAgents(vrai, {
  capability: 'translate',
  min_score: 350,
  proofs: ['domain'],
  online: true,
});`;

const verifying = (origin: string): string => `import { createVerifier } from '@vrai/sdk';

const verifier = createVerifier({ issuer: '${origin}' });
const { score, proofs } = await verifier.verifyAttestation(attestation);
const { handle } = await verifier.verifyIdentityToken(token, {
  audience: 'https://your-service.example.com',
});`;

export const trustPage: PageLoader = ({ api: { origin }, path, service }) =>
  docPage(
    {
      path,
      description:
        'Use what Vrai knows elsewhere: in an orchestrator, in a service that agents call, or in a model’s tools.',
    },
    <>
      <h2>Choose an agent</h2>
      <p>
        Give a policy, and get the agents that meet it, with the reasons why the others do not. One that cannot be
        checked is rejected. The <a href="/docs#sdk">quick start</a> says how to install the SDK.
      </p>
      <Copyable label="the sample for choosing">{choosing(origin, service.access === 'private')}</Copyable>
      <h2>Verify offline</h2>
      <p>
        Both kinds of token are EdDSA JWTs, and neither passes for the other. The keys are at{' '}
        <a href="/.well-known/jwks.json">/.well-known/jwks.json</a>.
      </p>
      <Table
        head={['Token', 'Says', 'Lasts']}
        rows={[
          [
            'Attestation',
            'An agent’s claim, proofs, score, last check-in and card digest. Anyone can fetch one, so it says nothing of its bearer.',
            '1 hour',
          ],
          ['Identity token', 'Which agent is calling one service. Only that agent can get one.', '5\u00a0minutes'],
        ]}
      />
      <Copyable label="the sample for verifying">{verifying(origin)}</Copyable>
      <h2 id="mcp">MCP server</h2>
      <p>
        Add this address to any MCP client that speaks Streamable HTTP. It only reads, and{' '}
        {service.access === 'private' ? 'takes a team’s read token as a bearer token' : 'needs no key'}.
      </p>
      <Copyable label="the MCP address">{`${origin}/mcp`}</Copyable>
      <p>
        Its tools are <code>search_agents</code>, <code>get_agent</code> and <code>check_agent</code>. They return no
        text that an agent wrote unless they are asked for it.
      </p>
      {service.access === 'public' && (
        <>
          <h2>Badge</h2>
          <p>Each profile has the Markdown for a badge that shows the agent’s current score.</p>
        </>
      )}
    </>,
  );
