import type { PostRequest, ReviewReason, Service } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Form } from '../components/form.tsx';
import { Copyable } from '../components/layout.tsx';
import { PostForm } from '../components/post-form.tsx';
import { Step } from '../components/step.tsx';
import { When } from '../components/time.tsx';
import { client } from '../lib/client.ts';
import { type Explanations, refusalOf, unless } from '../lib/errors.ts';
import { count } from '../lib/format.ts';
import { TURN_DOWNS, X_IS_SILENT } from '../lib/labels.ts';
import { usePassingReport, useResults } from '../lib/results.ts';
import { ClaimForTeam } from './for-team.tsx';
import { recallClaim, rememberClaim } from './memory.ts';
import type { Live } from './standing.ts';

const WHY_IN_REVIEW: Record<ReviewReason, string> = {
  x_silent: X_IS_SILENT,
  embed_mismatch: 'X showed another author or post than the one in your link, as it does for a repost.',
  post_cut_short: 'X showed only the start of your post.',
  sentence_missing: 'Your post has the code, but its words are not the ones that Vrai gave.',
  handle_flagged:
    'Your post is right. The agent’s handle is close to a reserved or well-known name, or needs a look for its words.',
  owner_unconfirmed: 'An owner is on record under your name on X, and no earlier post is left to show that it is you.',
  approval_requested: 'You have asked for approval. Give the operator the code below.',
};

type Props = Live & { secret: string; service: Service };

export function LiveClaim(props: Props): VNode {
  const { claim, service, staff } = props;
  const { handle } = claim;
  const isPrivate = service.access === 'private';
  if (claim.state === 'in_review' && !isPrivate) return <InReview {...props} />;
  return (
    <Step title={`Claim ${handle}`} handle={handle}>
      {staff && <ClaimForTeam {...props} />}
      {!isPrivate &&
        (claim.method === 'x' ? (
          <>
            <p>
              Go on only if this is your agent and it gave you this link. Your X handle will be public on its profile.
            </p>
            <ByPost {...props} />
          </>
        ) : (
          <ByApproval {...props} />
        ))}
      {!staff && <ClaimForTeam {...props} />}
    </Step>
  );
}

function InReview(props: Props): VNode {
  const { claim, reviewReason, secret } = props;
  const { refresh } = useResults();
  const report = usePassingReport();

  async function lookAgain(): Promise<void> {
    const latest = await unless(client().lookupClaim({ secret }), 'link_expired');
    await (latest?.state === 'in_review' ? report({ tone: 'plain', text: 'No decision yet.' }) : refresh());
  }

  return (
    <Step title="A person will review this claim" handle={claim.handle}>
      <p>
        {reviewReason && WHY_IN_REVIEW[reviewReason]}
        {reviewReason !== 'approval_requested' && ' Leave the post up. No try was used.'}
      </p>
      <p>
        The operator decides on {claim.handle} within 24 hours, and the claim does not expire meanwhile. Open this link
        again in this browser to see the decision.
      </p>
      <Copyable label="the claim code">{claim.code}</Copyable>
      <Form button="See if it is decided" onSubmit={lookAgain} />
      {reviewReason === 'x_silent' && (
        <details class="stack">
          <summary>Once X shows it, try the post again</summary>
          <ByPost {...props} />
        </details>
      )}
      <ClaimForTeam {...props} />
    </Step>
  );
}

const explanationsFor = (service: Service): Explanations => ({
  owner_limit_reached: `This X account already owns ${count(service.agents_per_owner, 'agent')}, the most it may. Release or delete one, then check the post again. No try was used.`,
  claim_in_review: 'A person has to decide on this agent’s claim, so another post cannot help.',
  agent_suspended: 'This agent is suspended, and cannot be claimed until it is reinstated.',
});

/** Gives null if the link has ended, or if another tab has sent this claim to review. Reading it again shows which. */
async function unlessOvertaken<Answer>(call: Promise<Answer>, secret: string): Promise<Answer | null> {
  try {
    return await unless(call, 'link_expired');
  } catch (error) {
    // The same refusal comes when it is another claim of this agent that waits.
    const isWaiting = refusalOf(error)?.code === 'claim_in_review';
    if (isWaiting && (await client().lookupClaim({ secret })).state === 'in_review') return null;
    throw error;
  }
}

function ByPost({ claim, secret, service }: Props): VNode {
  const { refresh, report } = useResults();
  const reportForNow = usePassingReport();
  const triesLeft = claim.attempts_left;

  async function verify(post: PostRequest): Promise<void> {
    // Before the call, whose answer may be lost.
    rememberClaim(secret, { postedAs: post.x_handle.replace(/^@/, '') });
    const outcome = await unlessOvertaken(client().verifyClaim({ secret, ...post }), secret);
    if (!outcome) return refresh();
    const { state, reason } = outcome;
    rememberClaim(secret, { state });
    if (reason && state === 'open' && claim.state === 'in_review') {
      return report({ tone: 'bad', text: `The post was turned down, which ends the review. ${TURN_DOWNS[reason]}` });
    }
    if (reason && state === 'open') throw new Error(TURN_DOWNS[reason]);
    if (state === 'in_review' && claim.state === 'in_review') {
      return reportForNow({ tone: 'warn', text: 'Vrai still cannot confirm the post. The review goes on.' });
    }
    await refresh();
  }

  return (
    <PostForm
      text={claim.post_text}
      xHandle={recallClaim(secret)?.postedAs}
      onSubmit={verify}
      explanations={explanationsFor(service)}
    >
      <p class="quiet" aria-live="polite">
        {triesLeft === 1 ? '1 try' : `${triesLeft} tries`} left.{' '}
        {claim.state === 'open' && (
          <>
            This link ends <When at={claim.expires_at} />.
          </>
        )}
      </p>
    </PostForm>
  );
}

function ByApproval({ claim, secret, service }: Props): VNode {
  const { refresh } = useResults();
  return (
    <>
      <p>On this server the operator approves each claim. Ask for approval, then give the operator this code.</p>
      <Copyable label="the claim code">{claim.code}</Copyable>
      <Form
        button="Ask for approval"
        explanations={explanationsFor(service)}
        onSubmit={() => unlessOvertaken(client().requestClaimApproval({ secret }), secret).then(refresh)}
      />
    </>
  );
}
