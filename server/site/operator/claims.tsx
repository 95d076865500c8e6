import { fromTimestamp, type QueuedClaim, type ReviewReason, type Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { AgentName, Description, XAccount } from '../components/agent.tsx';
import { Empty, Facts, Outside, Tag } from '../components/layout.tsx';
import { Loaded, usePaging } from '../components/loaded.tsx';
import { When } from '../components/time.tsx';
import { duration } from '../lib/format.ts';
import { Now } from '../lib/now.ts';
import { useLoad } from '../lib/use-load.ts';
import { Approval, type ClaimProps } from './approval.tsx';
import { Decision } from './decision.tsx';

const REASONS: Record<ReviewReason, string> = {
  x_silent: 'X did not answer, so the post is unchecked.',
  embed_mismatch: 'X showed another author or post than the one asked for, as it does for a repost.',
  post_cut_short: 'X showed only the start of the post.',
  sentence_missing: 'The post has the code, but not the claim sentence.',
  handle_flagged: 'The post passed. The handle is close to a reserved or well-known name, or holds a steering word.',
  owner_unconfirmed:
    'An owner is on record under this X name, and their earlier posts are gone. This may be someone else.',
  approval_requested: 'The owner asked for approval. Check the code with them.',
};

export function Claims({ api, state }: { api: Vrai; state: QueuedClaim['state'] }): VNode {
  const { cursor, controls } = usePaging();
  const queue = useLoad(() => api.listClaims({ state, cursor }), cursor);
  return (
    <Loaded load={queue}>
      {({ claims, next_cursor: next }) => (
        <>
          {claims.length === 0 && (
            <div class="panel">
              <Empty title={state === 'open' ? 'No open claims' : 'Nothing waits for review'} />
            </div>
          )}
          {claims.map((claim) => (
            <Claim key={claim.code} api={api} claim={claim} onDecided={queue.reload} />
          ))}
          {controls(next)}
        </>
      )}
    </Loaded>
  );
}

function Claim({ api, claim, onDecided }: ClaimProps): VNode {
  const { code, handle, review } = claim;
  return (
    <section class="panel" aria-label={`${handle}, ${code}`}>
      <div class="panel-body stack">
        <div class="spread">
          <div class="row">
            <AgentName handle={handle}>
              <span class="mono">{code}</span>
            </AgentName>
            {claim.handle_flagged && <Tag tone="warn">Flagged handle</Tag>}
          </div>
          {review && <ReviewClock since={review.since} dueAt={review.due_at} />}
        </div>
        {review && <p>{REASONS[review.reason]}</p>}
        <Description text={claim.untrusted_description} />
        <Facts
          across
          of={{
            Author: review?.x_handle && (
              <span class="row">
                <XAccount handle={review.x_handle} />
                {review.author_checked ? <Tag tone="good">Checked</Tag> : <Tag tone="warn">Only typed</Tag>}
              </span>
            ),
            Post: review?.post_id && <Outside href={`https://x.com/i/status/${review.post_id}`}>Open on X</Outside>,
            Issued: <When at={claim.issued_at} />,
            Ends: !review && <When at={claim.expires_at} />,
            'Tries left': claim.attempts_left,
          }}
        />
      </div>
      <div class="panel-foot row">
        <Approval api={api} claim={claim} onDecided={onDecided} />
        <Decision
          label="Reject"
          action={`Reject ${handle}`}
          danger
          decide={() => api.rejectClaim(code).then(onDecided)}
        >
          <p>This link ends. The agent gets its next one in 24 hours.</p>
        </Decision>
      </div>
    </section>
  );
}

function ReviewClock({ since, dueAt }: { since: string; dueAt: string }): VNode {
  const allowed = fromTimestamp(dueAt) - fromTimestamp(since);
  const left = fromTimestamp(dueAt) - useContext(Now);
  return (
    <div class="review-clock">
      {left > 0 ? <span class="quiet">{duration(left)} left</span> : <Tag tone="bad">{duration(-left)} overdue</Tag>}
      <progress max={allowed} value={allowed - left} aria-label="Review time used" />
    </div>
  );
}
