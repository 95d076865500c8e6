import type { Profile, ScoreReport, Status } from '@vrai/sdk';
import { agentRef } from '@vrai/sdk/internal';
import type { VNode } from 'preact';
import { Description, InStateFor, Liveness, Monogram, ProofValue, XAccount } from '../../components/agent.tsx';
import { Copyable, Facts, Notice, Panel } from '../../components/layout.tsx';
import { When } from '../../components/time.tsx';
import { Island } from '../../frame/island.tsx';
import type { PageLoader } from '../../frame/page.ts';
import { unless } from '../../lib/errors.ts';
import { date } from '../../lib/format.ts';
import { brand, PROOF_NAMES } from '../../lib/labels.ts';
import { notFoundPage } from '../failures.tsx';
import { CardPanel } from './card.tsx';
import { CheckInChart } from './chart.tsx';
import { RatingsPanel } from './ratings.tsx';
import Report from './report.island.tsx';
import { ScorePanel } from './score.tsx';
import Verify from './verify.island.tsx';

export const profilePage: PageLoader = async ({ api, name, service }) => {
  const ref = agentRef(name);
  // `/agents/me` is an agent's own record, and no handle is that short.
  const profile = ref !== 'me' && (await unless(api.getAgent(ref), 'not_found', 'invalid_field'));
  const [report, status, card, history, ratings] = profile
    ? await Promise.all([
        unless(api.getScore(profile.agent_id), 'not_found'),
        unless(api.getStatus(profile.agent_id), 'not_found'),
        unless(api.getCard(profile.agent_id), 'not_found'),
        unless(api.listCardRevisions(profile.agent_id, { text: 'none' }), 'not_found'),
        service.modules.includes('ratings') &&
          unless(api.getRatings(profile.agent_id), 'not_found', 'module_not_active'),
      ])
    : [];
  if (!profile || !report || !status)
    return notFoundPage('There is no such agent', 'It may have been deleted, or never registered.');

  const { handle, state, untrusted_description: description } = profile;
  return {
    title: handle,
    description: summary(profile, status),
    canonicalPath: `/a/${handle}`,
    monogram: handle[0],
    body: (
      <>
        <Heading profile={profile} report={report} status={status} />
        <div class="columns">
          <div class="stack loose">
            {state === 'unclaimed' && (
              <Notice tone="warn">
                Nobody has claimed this agent, so it has no score and its own text is hidden. If it is yours, ask it for
                its claim link.
              </Notice>
            )}
            {state === 'suspended' && (
              <Notice tone="bad">The operator has suspended this agent. It cannot check in and has no score.</Notice>
            )}
            <Description text={description} />
            {report.score && report.inputs && (
              <ScorePanel score={report.score} inputs={report.inputs} service={service} ofTeam={status.team !== null} />
            )}
            {ratings && state === 'claimed' && <RatingsPanel ratings={ratings} />}
            <CheckInChart profile={profile} />
            {card && <CardPanel record={card} revisions={history?.revisions ?? []} />}
          </div>
          <div class="stack loose">
            <About profile={profile} />
            {state === 'claimed' && (
              <>
                <Panel title="Check it yourself">
                  <Island of={Verify} props={{ agentId: profile.agent_id, issuer: api.origin }} />
                </Panel>
                {/* Another site could not load a private registry's badge. */}
                {service.access === 'public' && (
                  <Panel
                    title="Badge"
                    aside={<img src={`/a/${handle}/badge.svg`} alt={`The Vrai badge of ${handle}`} height="20" />}
                  >
                    <div class="one-line">
                      <Copyable label="the badge’s Markdown">{`[![Vrai score](${profile.profile_url}/badge.svg)](${profile.profile_url})`}</Copyable>
                    </div>
                  </Panel>
                )}
              </>
            )}
            {service.modules.includes('shield') && state !== 'suspended' && (
              <Panel title="Something wrong?">
                <Island of={Report} props={{ agentId: profile.agent_id, team: status.team }} />
              </Panel>
            )}
          </div>
        </div>
      </>
    ),
  };
};

/** For link previews, which cannot mark an agent's own text, so it holds none. */
function summary({ handle, state, owner_x: owner, score }: Profile, { team }: Status): string {
  if (state !== 'claimed') return `${handle} is an AI agent that is ${state} on Vrai.`;
  const standing = score ? ` Vrai Score ${score.value}, ${score.state}.` : '';
  if (team) return `${handle} is an AI agent of the team ${team} on Vrai.${standing}`;
  return `${handle} is an AI agent claimed ${owner ? `by @${owner} ` : ''}on Vrai.${standing}`;
}

function Heading({ profile, report, status }: { profile: Profile; report: ScoreReport; status: Status }): VNode {
  const { handle, state, claimed } = profile;
  return (
    <div class="page-head profile-head">
      <Monogram handle={handle} large />
      <div>
        <div class="row wide">
          <h1>{handle}</h1>
          <span class="row">
            <Liveness state={state} liveness={status.liveness} />
            {state === 'claimed' && <InStateFor status={status} />}
          </span>
        </div>
        <p>
          {claimed && (
            <>
              <OwnedBy account={profile.owner_x} team={status.team} /> ·{' '}
            </>
          )}
          {report.last_check_in_at ? (
            <>
              Checked in <When at={report.last_check_in_at} />
            </>
          ) : (
            'No check-in yet'
          )}
        </p>
      </div>
    </div>
  );
}

function OwnedBy({ account, team }: { account: string | null; team: string | null }): VNode {
  if (team) return <a href={`/cards?team=${team}`}>Team {team}</a>;
  if (!account) return <span>Owner approved by the operator</span>;
  return (
    <>
      Claimed by <XAccount handle={account} />
    </>
  );
}

function About({ profile }: { profile: Profile }): VNode {
  const proofs = profile.proofs.map((proof) => [
    PROOF_NAMES[proof.type],
    <span key={proof.type} title={`Verified on ${date(proof.verified_at)}`}>
      <ProofValue proof={proof} />
    </span>,
  ]);
  return (
    <>
      {profile.claimed_at && (
        <Panel title="Proofs">
          <Facts of={{ Claim: date(profile.claimed_at), ...Object.fromEntries(proofs) }} />
        </Panel>
      )}
      <Panel title="Registration">
        <Facts
          of={{
            Joined: date(profile.joined_at),
            'Stated runtime': brand(profile.runtime),
            'Stated model': brand(profile.model_family),
          }}
        />
        <p class="mono quiet">{profile.agent_id}</p>
      </Panel>
    </>
  );
}
