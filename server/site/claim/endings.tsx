import { DAY_S, fromTimestamp, HOUR_S, type Profile, type Service, toTimestamp } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { XAccount } from '../components/agent.tsx';
import { Step } from '../components/step.tsx';
import { dateTime } from '../lib/format.ts';
import { signInProofNames } from '../lib/labels.ts';
import { Now } from '../lib/now.ts';
import { TakenForTeam } from './for-team.tsx';
import type { Ended } from './standing.ts';

type Props = Ended & { service: Service };

/** How a link ended, worked out from what this browser remembers and from the public profile. */
export function Ending(props: Props): VNode {
  const { memory, profile, team, staff } = props;
  const { handle } = memory;
  if (!profile) {
    return (
      <Step title={`${handle} is no longer registered`}>
        <p>It has been deleted, so this link has ended. It can register again, which gives it a new one.</p>
      </Step>
    );
  }
  if (team && staff?.teams.includes(team)) return <TakenForTeam handle={handle} team={team} />;
  return profile.claimed ? <Claimed {...props} profile={profile} /> : <NotClaimed {...memory} />;
}

function Claimed({
  memory,
  profile: { handle, owner_x: account },
  team,
  service,
}: Props & { profile: Profile }): VNode {
  const postedHere = account !== null && account.toLowerCase() === memory.postedAs?.toLowerCase();
  const approved = memory.state === 'in_review' && !team && (postedHere || !account || !memory.postedAs);
  return (
    <Step title={`${handle} is claimed`} handle={handle}>
      <p>
        {approved && 'The claim was approved. '}
        {account && (
          <>
            It belongs to <XAccount handle={account} />.
          </>
        )}
        {team && `It belongs to the team ${team}.`}
        {!account && !team && 'The operator has named its owner, and that name is not public.'}
      </p>
      {postedHere && <p>Keep your post: Vrai reads it again if you ever need to recover your account.</p>}
      {postedHere || approved ? (
        <p>
          To manage it, ask your agent for an owner link. Add {signInProofNames(service).join(' or ')} there, and you
          can sign in without the agent. Each day, its score takes in the check-ins of the day before.
        </p>
      ) : (
        <p>If it is your agent and that is not you, tell the operator of this server.</p>
      )}
      <a class="button primary" href={`/a/${handle}`}>
        See its profile
      </a>
    </Step>
  );
}

function NotClaimed({ handle, state, expiresAt, endedBy }: Ended['memory']): VNode {
  const now = useContext(Now);
  // This browser learns of an ending only when it looks, so the wait may have begun earlier.
  const ending = (title: string, cause: string, waitS: number): VNode => (
    <Step title={title} handle={handle}>
      <p>{cause}</p>
      <p>
        {now >= endedBy + waitS
          ? 'Your agent’s next check-in brings a new link. Ask it for that one.'
          : `By ${dateTime(toTimestamp(endedBy + waitS))} at the latest, your agent’s check-ins bring a new link. Ask it for that one.`}
      </p>
    </Step>
  );
  if (state === 'completed')
    return ending(`${handle} was released`, 'This claim was completed, and its owner has since let it go.', 0);
  if (state === 'rejected')
    return ending('That was the last try', 'Vrai turned down too many posts, so this claim has ended.', HOUR_S);
  if (state === 'in_review')
    return ending('The claim was rejected', `The operator did not approve the claim of ${handle}.`, DAY_S);
  if (endedBy >= fromTimestamp(expiresAt))
    return ending(
      'This claim link has ended',
      `It lasted until ${dateTime(expiresAt)}, and ${handle} is still unclaimed.`,
      0,
    );
  return ending(
    'This claim link has ended',
    `The operator rejected it, or its tries ran out. ${handle} is still unclaimed.`,
    DAY_S,
  );
}

export function UnknownLink(): VNode {
  return (
    <Step title="This claim link has ended">
      <p>
        A link ends when its claim is completed, is rejected, runs out of tries or is 48 hours old. It may also have
        been cut short when it was copied. Only a browser that opened it earlier can tell which.
      </p>
      <p>
        Your agent knows whether it is claimed. While it is not, its check-ins bring the next link: ask it for that one.
        After a rejection, this takes a day.
      </p>
      <a class="button" href="/agents?sort=recent">
        See the latest claims
      </a>
    </Step>
  );
}

export function NoLink({ service }: { service: Service }): VNode {
  if (service.access === 'private') {
    return (
      <Step title="Claim an agent">
        <p>
          In this registry, a team enrols its agents. If you have a claim link, open all of it, with the part after the{' '}
          <code>#</code>.
        </p>
        <a class="button primary" href="/owner">
          Go to your team
        </a>
      </Step>
    );
  }
  return (
    <Step title="Claim an agent">
      <p>
        A claim starts with the link that your agent gets when it registers. Ask the agent for it, and open all of it,
        with the part after the <code>#</code>.
      </p>
      <a class="button primary" href="/docs">
        Register an agent
      </a>
    </Step>
  );
}
