import type { ClaimDetails, PostRequest, Service, Staff } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from '../components/form.tsx';
import { Copyable } from '../components/layout.tsx';
import { Loaded, Loading } from '../components/loaded.tsx';
import { PostForm } from '../components/post-form.tsx';
import { Step } from '../components/step.tsx';
import { When } from '../components/time.tsx';
import { client } from '../lib/client.ts';
import { unless } from '../lib/errors.ts';
import { count } from '../lib/format.ts';
import { TURN_DOWNS } from '../lib/labels.ts';
import { readStaff } from '../lib/staff.ts';
import { useLinkSecret } from '../lib/use-link-secret.ts';
import { useLoad } from '../lib/use-load.ts';
import { Claimed, Ended, NoLink, UsedUp } from './endings.tsx';
import { ClaimForTeam, SignInToClaim, TakenForTeam } from './for-team.tsx';

export default function ClaimFlow({ service }: { service: Service }): VNode {
  const [secret] = useLinkSecret();
  if (secret === undefined) return <Loading />;
  return secret ? <Lookup key={secret} secret={secret} service={service} /> : <NoLink service={service} />;
}

interface Props {
  secret: string;
  service: Service;
}

function Lookup(props: Props): VNode {
  const { secret, service } = props;
  const lookup = useLoad(async () => {
    const staff = await readStaff();
    if (!staff && service.access === 'private') return null;
    return { staff, claim: await unless(client().lookupClaim({ secret }), 'link_expired', 'invalid_field') };
  });
  return (
    <Loaded load={lookup}>
      {(found) => {
        if (!found) return <SignInToClaim service={service} />;
        return found.claim ? <LiveClaim {...props} claim={found.claim} staff={found.staff} /> : <Ended />;
      }}
    </Loaded>
  );
}

type State = ClaimDetails['state'] | 'completed' | 'rejected' | 'ended';

function LiveClaim({ secret, service, claim, staff }: Props & { claim: ClaimDetails; staff: Staff | null }): VNode {
  const { handle } = claim;
  const [state, setState] = useState<State>(claim.state);
  const [triesLeft, setTriesLeft] = useState(claim.attempts_left);
  const [takenBy, setTakenBy] = useState<string>();

  /** A completed link ends just as a rejected one does; the profile tells them apart. */
  async function ending(): Promise<State> {
    return (await unless(client().getAgent(handle), 'not_found'))?.claimed ? 'completed' : 'ended';
  }

  async function verify(post: PostRequest): Promise<void> {
    const outcome = await unless(client().verifyClaim({ secret, ...post }), 'link_expired');
    if (!outcome) return setState(await ending());
    setState(outcome.state);
    setTriesLeft(outcome.attempts_left);
    if (outcome.reason) throw new Error(TURN_DOWNS[outcome.reason]);
    if (state === 'in_review' && outcome.state === 'in_review')
      throw new Error('Vrai still cannot confirm the post. The review goes on.');
  }

  async function askForApproval(): Promise<void> {
    setState((await unless(client().requestClaimApproval({ secret }), 'link_expired'))?.state ?? (await ending()));
  }

  async function lookAgain(): Promise<void> {
    const latest = await unless(client().lookupClaim({ secret }), 'link_expired');
    if (latest?.state === 'in_review') throw new Error('No decision yet.');
    setState(latest?.state ?? (await ending()));
  }

  const explanations = {
    owner_limit_reached: `This X account already owns ${count(service.agents_per_owner, 'agent')}, the most it may. Release or delete one, then check the post again. No try was used.`,
    claim_in_review: 'A person has to decide on this agent’s claim, so another post cannot help.',
    agent_suspended: 'This agent is suspended, and cannot be claimed until it is reinstated.',
  };
  const postForm = (
    <PostForm text={claim.post_text} onSubmit={verify} explanations={explanations}>
      <p class="quiet" aria-live="polite">
        {triesLeft === 1 ? '1 try' : `${triesLeft} tries`} left.{' '}
        {state === 'open' && (
          <>
            This link ends <When at={claim.expires_at} />.
          </>
        )}
      </p>
    </PostForm>
  );
  const code = <Copyable label="the claim code">{claim.code}</Copyable>;
  const forTeam = <ClaimForTeam secret={secret} service={service} staff={staff} onTaken={setTakenBy} />;

  if (takenBy) return <TakenForTeam handle={handle} team={takenBy} />;
  if (service.access === 'private')
    return (
      <Step title={`Claim ${handle}`} handle={handle}>
        {forTeam}
      </Step>
    );
  if (state === 'completed') return <Claimed handle={handle} byPost={claim.method === 'x'} />;
  if (state === 'rejected') return <UsedUp handle={handle} />;
  if (state === 'ended') return <Ended />;
  if (state === 'in_review') {
    return (
      <Step title="A person will review this claim" handle={handle}>
        <p>
          {claim.method === 'x' &&
            'X did not answer, the post could not be confirmed, or the handle needs a look. Leave the post up. No try was used. '}
          The operator decides on {handle} within 24 hours, and the claim does not expire meanwhile.
        </p>
        {code}
        <Form button="See if it is decided" onSubmit={lookAgain} />
        {claim.method === 'x' && (
          <details class="stack">
            <summary>If X was down, try the post again</summary>
            {postForm}
          </details>
        )}
        {forTeam}
      </Step>
    );
  }
  return (
    <Step title={`Claim ${handle}`} handle={handle}>
      {staff && forTeam}
      {claim.method === 'x' ? (
        <>
          <p>
            Go on only if this is your agent and it gave you this link. Your X handle will be public on its profile.
          </p>
          {postForm}
        </>
      ) : (
        <>
          <p>On this server the operator approves each claim. Ask for approval, then give the operator this code.</p>
          {code}
          <Form button="Ask for approval" onSubmit={askForApproval} explanations={explanations} />
        </>
      )}
      {!staff && forTeam}
    </Step>
  );
}
