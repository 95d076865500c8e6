import { fromTimestamp, type QueuedClaim, type ReviewReason, type Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { saying } from '../changes/button.tsx';
import { Description, XAccount } from '../components/agent.tsx';
import { Empty, Facts, Outside, Panel, Tag } from '../components/layout.tsx';
import { Pages } from '../components/pages.tsx';
import { Search } from '../components/search.tsx';
import { When } from '../components/time.tsx';
import { count, duration } from '../lib/format.ts';
import { Now } from '../lib/now.ts';
import { useQuery } from '../lib/use-query.ts';
import { Approval, type ClaimProps } from './approval.tsx';
import { howItEnded } from './claim-outcome.ts';
import { Decision } from './decision.tsx';
import { AgentLink } from './names.tsx';
import { useOverview } from './overview.ts';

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

const QUEUES = {
  in_review: { title: 'Claims in review', length: 'claims_in_review', empty: 'Nothing waits for review' },
  open: { title: 'Open claims', length: 'open_claims', empty: 'No open claims' },
} as const;

interface Props {
  api: Vrai;
  state: QueuedClaim['state'];
}

export function Claims({ api, state }: Props): VNode {
  const [q, search] = useQuery(state);
  const { title, length, empty } = QUEUES[state];
  const overview = useOverview();
  return (
    <Panel title={title} aside={<span class="quiet">{count(overview[length], 'claim')}</span>} flush>
      <Search label="Handle or code" text={q} onSearch={search} />
      <Pages
        key={q}
        live
        read={(cursor) => api.listClaims({ state, q, cursor })}
        whenEmpty={<Empty title={q ? 'Nothing matches' : empty} />}
      >
        {({ claims }) => claims.map((claim) => <Claim key={claim.code} api={api} claim={claim} />)}
      </Pages>
    </Panel>
  );
}

function Claim({ api, claim }: ClaimProps): VNode {
  const { code, handle, review } = claim;
  return (
    <section class="line stack" aria-label={`${handle}, ${code}`}>
      <div class="spread">
        <div class="row">
          <AgentLink handle={handle}>
            <span class="mono">{code}</span>
          </AgentLink>
          {claim.handle_flagged && <Tag tone="warn">Flagged handle</Tag>}
          {claim.agent_suspended && <Tag tone="bad">Suspended</Tag>}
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
      <div class="row">
        {claim.agent_suspended ? (
          <span class="quiet">Reinstate it before you approve.</span>
        ) : (
          <Approval api={api} claim={claim} />
        )}
        <Decision
          label="Reject"
          action={`Reject ${handle}`}
          danger
          decide={() =>
            saying(`The claim of ${handle} is rejected.`, api.rejectClaim(code)).catch((error) =>
              howItEnded(api, claim, error),
            )
          }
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
