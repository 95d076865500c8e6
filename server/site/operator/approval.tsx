import type { QueuedClaim, Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ChangeButton } from '../changes/button.tsx';
import { Check, Field } from '../components/fields.tsx';
import type { Typed } from '../components/form.tsx';
import { type Explanations, refusalOf } from '../lib/errors.ts';
import { NO_SUCH_TEAM } from '../lib/labels.ts';
import type { Result } from '../lib/results.ts';
import { claimedBy, howItEnded } from './claim-outcome.ts';
import { DecisionForm } from './decision.tsx';

export interface ClaimProps {
  api: Vrai;
  claim: QueuedClaim;
}

const EXPLANATIONS: Explanations = {
  invalid_field: 'Give just one: a valid X handle, a private name or a team.',
  agent_suspended: 'This agent is suspended. Reinstate it first.',
  not_found: NO_SUCH_TEAM,
  unavailable: 'X did not say what the claimant is called today. Try again, or name the owner yourself.',
  override_required:
    'Vrai cannot confirm that this is the owner on record under that X handle: it is unchecked, or may have changed hands. Name the owner, or give your explicit override.',
};

export function Approval(props: ClaimProps): VNode {
  return (
    <ChangeButton label="Approve" title={`Approve ${props.claim.handle}`}>
      <ApprovalForm {...props} />
    </ChangeButton>
  );
}

function ApprovalForm({ api, claim }: ClaimProps): VNode {
  const { code, handle, review } = claim;
  // Approving reads the post again, and so can raise a doubt that the queue did not show.
  const [doubted, setDoubted] = useState(false);
  const [unread, setUnread] = useState(false);

  async function approve(field: Typed): Promise<Result> {
    const named = {
      x_handle: field('x_handle') || undefined,
      owner_name: field('owner_name') || undefined,
      team: field('team').toLowerCase() || undefined,
    };
    const { reason } = await api.approveClaim(code, { ...named, override: field('override') === 'true' });
    if (reason)
      return {
        tone: 'warn',
        text: `The claim of ${handle} was turned down instead: its post has served another claim.`,
      };
    return { text: `${handle} is claimed by ${await claimedBy(api, claim)}.` };
  }

  function failed(error: unknown): Promise<Result> {
    if (refusalOf(error)?.code === 'override_required') setDoubted(true);
    if (refusalOf(error)?.code === 'unavailable') setUnread(true);
    return howItEnded(api, claim, error);
  }

  const inDoubt = review?.needs_override || doubted;
  const mayName = inDoubt || unread || !review?.author_checked;
  return (
    <DecisionForm
      action={`Approve ${handle}`}
      decide={(field) => approve(field).catch(failed)}
      explanations={EXPLANATIONS}
    >
      {review?.x_handle ? (
        <p>
          @{review.x_handle} becomes the owner{mayName && ', unless you name another here'}.
          {review.author_checked && ' If they have been renamed since, their new name is used.'}
        </p>
      ) : (
        <p>Name the owner in one of three ways.</p>
      )}
      {mayName && (
        <>
          <Field label="X handle, shown in public" name="x_handle" optional />
          <Field label="Or a name, never published" name="owner_name" optional />
          <Field label="Or a team" name="team" optional />
          <p class="quiet">A handle or name that already owns agents adds this one to them.</p>
        </>
      )}
      {inDoubt && (
        <Check name="override">
          @{review?.x_handle} already owns agents. I have made sure that it is the same person.
        </Check>
      )}
    </DecisionForm>
  );
}
