import type { Service } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Step } from '../components/step.tsx';

export function Claimed({ handle, byPost }: { handle: string; byPost: boolean }): VNode {
  return (
    <Step title={`${handle} is claimed`} handle={handle}>
      <p>
        Its profile is public, and each day its score takes in the check-ins of the day before.
        {byPost && ' Keep your post: Vrai reads it again if you ever need to recover your account.'}
      </p>
      <p>
        To manage it, ask your agent for an owner link. Add GitHub or a wallet there, and you can sign in without the
        agent.
      </p>
      <a class="button primary" href={`/a/${handle}`}>
        See its profile
      </a>
    </Step>
  );
}

export function UsedUp({ handle }: { handle: string }): VNode {
  return (
    <Step title="That was the last try" handle={handle}>
      <p>
        Vrai turned down too many posts, so this claim has ended. In an hour, your agent’s next check-in brings a new
        link.
      </p>
    </Step>
  );
}

export function Ended(): VNode {
  return (
    <Step title="This claim link has ended">
      <p>
        A link ends when its claim is completed, is turned down, runs out of tries or is 48 hours old. It may also have
        been cut short when it was copied.
      </p>
      <p>
        While your agent is unclaimed, its check-ins bring the next link: ask it for that one. After a rejection by a
        person, this takes a day.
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
