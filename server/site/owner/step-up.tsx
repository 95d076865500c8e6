import type { PostRequest } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Notice } from '../components/layout.tsx';
import { Loaded } from '../components/loaded.tsx';
import { PostForm } from '../components/post-form.tsx';
import { StaffStepUp } from '../components/staff-sign-in.tsx';
import { client } from '../lib/client.ts';
import { unless } from '../lib/errors.ts';
import { TURN_DOWNS } from '../lib/labels.ts';
import { useResults } from '../lib/results.ts';
import { useLoad } from '../lib/use-load.ts';
import { useOwner, useSignInProofs } from './context.ts';
import { ProofSignIns } from './sign-in.tsx';

export function StepUp(): VNode {
  const { owner, service } = useOwner();
  const proofs = useSignInProofs();
  if (owner.team) {
    return service.methods.oidc ? (
      <StaffStepUp />
    ) : (
      <p>Changes need a sign-in from the last 30 minutes. Ask the operator for a new link.</p>
    );
  }
  return (
    <>
      <p>Changes need a strong proof, so that a stolen key is not enough to make them. One lasts 30 minutes.</p>
      <ProofSignIns service={service} only={proofs} />
      {service.methods.x && owner.owner_x ? (
        <ByPost />
      ) : (
        <p>The operator of this server can give you a sign-in link that counts as one.</p>
      )}
    </>
  );
}

function ByPost(): VNode {
  const { owner } = useOwner();
  const { refresh } = useResults();
  // Asking again brings a new code only if this one has ended.
  const code = useLoad(() => client().startStepUp());

  async function verify(post: PostRequest): Promise<void> {
    const outcome = await unless(client().verifyStepUp(post), 'link_expired');
    // Another tab may have given the proof, and so used up the code or this very post.
    if (outcome?.state !== 'completed' && !(await client().getOwner()).session.strong_until)
      throw new Error(outcome?.reason ? TURN_DOWNS[outcome.reason] : 'That code has ended. Post the new text above.');
    await refresh();
  }

  return (
    <Loaded load={code}>
      {({ post_text: text }) => (
        <>
          <Notice tone="warn">Never post this sentence because an agent or a person asked you to.</Notice>
          <PostForm text={text} xHandle={owner.owner_x} onSubmit={verify} />
        </>
      )}
    </Loaded>
  );
}
