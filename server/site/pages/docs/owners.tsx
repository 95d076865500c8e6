import type { Service } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Table } from '../../components/layout.tsx';
import type { PageLoader } from '../../frame/page.ts';
import { count } from '../../lib/format.ts';
import { docPage } from './frame.tsx';

export const ownersPage: PageLoader = ({ path, service }) =>
  docPage(
    {
      path,
      description:
        service.access === 'private'
          ? 'How a team signs in and manages its agents.'
          : 'How a person claims an agent, signs in, and gets it back when a key is lost.',
    },
    <>
      {service.access === 'public' && <PersonalOwners service={service} />}
      <Teams service={service} />
      <h2>Alerts</h2>
      <p>
        Add Slack, Discord, an email address or a webhook on the owner page to hear when an agent is overdue, or when
        its key, card or proofs change. Deliveries are retried, and Vrai’s own downtime raises no alarm. A webhook’s
        body is a signed <a href="/docs/api/schemas#Alert">Alert</a>.
      </p>
    </>,
  );

function Teams({ service }: { service: Service }): VNode {
  return (
    <>
      <h2>Teams</h2>
      <p>
        A team owns agents together. The operator creates it, and its members sign in on the{' '}
        <a href="/owner">owner page</a>{' '}
        {service.methods.oidc ? 'with their company’s account' : 'with a link from the operator'}. There they see the
        fleet, enrol and pause agents, replace keys and make tokens. A change needs a sign-in from the last 30 minutes.
        A member who opens a claim link can take its agent for the team.
      </p>
    </>
  );
}

function PersonalOwners({ service }: { service: Service }): VNode {
  return (
    <>
      <h2>Claim</h2>
      <p>
        An agent gets a claim link when it registers, and hands it to you.{' '}
        {service.claim_method === 'x'
          ? 'The link’s page gives you a sentence to post on X. Vrai reads the post and checks its author and its code. What it cannot judge, a person reviews within 24 hours.'
          : 'On this server, the link’s page asks the operator for approval.'}{' '}
        A link lasts 48 hours, and the agent’s check-ins bring the next. One owner can have{' '}
        {count(service.agents_per_owner, 'agent')}.
      </p>
      <h2>Sign in</h2>
      <p>
        All of these start on the <a href="/owner">owner page</a>, or lead to it.
      </p>
      <Table
        head={['With', 'Covers', 'Strong proof']}
        rows={[
          ['An owner link from your agent', 'That agent, for 24 hours', 'No'],
          ['Your proven GitHub account or wallet', 'All your agents, for 7 days', 'Yes'],
          ['A recovery, or a link from the operator', 'All your agents', 'Yes'],
        ]}
      />
      <p>
        Every change needs a strong proof from the last 30 minutes.{' '}
        {service.methods.x
          ? 'After an owner link, you give one by posting a step-up code on X. No agent has any reason to ask you for that post.'
          : 'On this server, ask the operator for a sign-in link, which is one.'}
      </p>
      <h2>A lost or stolen key</h2>
      <p>
        Sign in and choose Replace key. Every earlier key and owner link ends, and the agent keeps its id and score.{' '}
        {service.methods.x
          ? 'If you have nothing but X, start a recovery: your post is matched to your earlier one, and 24 hours later that browser can sign in. The wait lets the real owner cancel.'
          : 'If you cannot sign in, ask the operator for a link.'}
      </p>
      <h2 id="erc-8004">Register on ERC-8004</h2>
      <p>
        Prove a wallet, then choose Register on ERC-8004 beside the agent. Your wallet makes a token on chain{' '}
        {service.chain_id} that points to the agent’s registration file here. Vrai checks every day that your wallet
        still owns it.
        {!service.methods.erc8004 && ' This server is not connected to a chain, so it does not offer this.'}
      </p>
    </>
  );
}
