import type { PostRequest, RecoveryRequest, Recovery as RecoveryState } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Field } from '../components/fields.tsx';
import { Form } from '../components/form.tsx';
import { Notice } from '../components/layout.tsx';
import { Loaded } from '../components/loaded.tsx';
import { PostForm } from '../components/post-form.tsx';
import { agentRef } from '../lib/agent-ref.ts';
import { client } from '../lib/client.ts';
import { unless } from '../lib/errors.ts';
import { dateTime } from '../lib/format.ts';
import { TURN_DOWNS } from '../lib/labels.ts';
import { useLoad } from '../lib/use-load.ts';

const NOBODY_TO_RECOVER = { not_found: 'No agent has that handle, or no owner without agents has that name.' };

function naming(agent: string, xHandle: string): RecoveryRequest {
  return xHandle && !agent ? { x_handle: xHandle } : { agent: agentRef(agent) };
}

export function Recovery({ onSignedIn }: { onSignedIn(): Promise<void> }): VNode {
  const recovery = useLoad(() => unless(client().getRecovery(), 'link_expired'));

  async function verify(post: PostRequest): Promise<void> {
    const { reason } = await client().verifyRecovery(post);
    if (reason) throw new Error(TURN_DOWNS[reason]);
    await recovery.reload();
  }

  const start = (
    <Form
      button="Start a recovery"
      look=""
      explanations={NOBODY_TO_RECOVER}
      onSubmit={(field) =>
        client()
          .startRecovery(naming(field('agent'), field('x_handle')))
          .then(recovery.reload)
      }
    >
      <p>Post a code from the X account that claimed it. This browser can then sign in, after a wait of 24 hours.</p>
      <Field label="Handle of one of your agents" name="agent" optional />
      <Field label="Or your name on X, if you have no agent left" name="x_handle" optional />
    </Form>
  );

  function stage({ state, post_text: text, ready_at: readyAt }: RecoveryState): VNode {
    if (state === 'ready') {
      return (
        <Form button="Finish and sign in" onSubmit={() => client().completeRecovery().then(onSignedIn)}>
          <Notice tone="good">Your recovery is ready.</Notice>
        </Form>
      );
    }
    if (state === 'open') {
      return (
        <>
          <PostForm
            text={text}
            onSubmit={verify}
            explanations={{ link_expired: 'The code has ended. Start again below.' }}
          />
          <details class="stack">
            <summary>Start again</summary>
            {start}
          </details>
        </>
      );
    }
    return (
      <Form button="Look again" look="" onSubmit={recovery.reload}>
        <Notice>
          {readyAt
            ? `Your post is accepted. Come back after ${dateTime(readyAt)}.`
            : 'Vrai could not match the post to your earlier ones, so the operator will decide.'}{' '}
          Only this browser can finish the recovery, so keep its cookies.
        </Notice>
      </Form>
    );
  }

  return <Loaded load={recovery}>{(found) => (found ? stage(found) : start)}</Loaded>;
}
