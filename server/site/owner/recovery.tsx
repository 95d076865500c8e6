import type { PostRequest, RecoveryRequest, Recovery as RecoveryState } from '@vrai/sdk';
import { agentRef } from '@vrai/sdk/internal';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Field } from '../components/fields.tsx';
import { Form } from '../components/form.tsx';
import { Notice } from '../components/layout.tsx';
import { Loaded } from '../components/loaded.tsx';
import { PostForm } from '../components/post-form.tsx';
import { client } from '../lib/client.ts';
import { type Explanations, unless } from '../lib/errors.ts';
import { dateTime } from '../lib/format.ts';
import { TURN_DOWNS } from '../lib/labels.ts';
import { Now } from '../lib/now.ts';
import { usePassingReport, useResults } from '../lib/results.ts';
import { useLoad } from '../lib/use-load.ts';
import { readRecovery } from './recovery-standing.ts';

const EXPLANATIONS: Explanations = {
  not_found: 'No agent has that handle, or no owner without agents has that name.',
  not_claimed: 'That agent has no owner, so there is nothing to recover.',
  invalid_field: 'Give the handle of one of your agents, or else your name on X.',
  forbidden: 'That agent belongs to a team. A member can sign in and replace its key.',
  method_unavailable:
    'That agent was not claimed from an X account. Ask the operator of this server for a sign-in link.',
};

function naming(agent: string, xHandle: string): RecoveryRequest {
  return xHandle && !agent ? { x_handle: xHandle } : { agent: agentRef(agent) };
}

export function Recovery(): VNode {
  const now = useContext(Now);
  const { refresh, report } = useResults();
  const standing = useLoad(() => readRecovery(now));
  const reportForNow = usePassingReport(standing.value?.recovery?.state);

  async function verify(post: PostRequest): Promise<void> {
    const reason = (await unless(client().verifyRecovery(post), 'link_expired'))?.reason;
    if (reason) throw new Error(TURN_DOWNS[reason]);
    await refresh();
  }

  async function lookAgain(before: RecoveryState['state']): Promise<void> {
    const { recovery } = await readRecovery(now);
    await (recovery?.state === before
      ? reportForNow({ tone: 'plain', text: 'Your recovery is still waiting.' })
      : refresh());
  }

  async function finish(): Promise<void> {
    // Another tab may have finished it. If it ended otherwise, the page goes on to say how.
    if (!(await unless(client().completeRecovery(), 'link_expired'))) return refresh();
    await report({ text: 'You are signed in, and every other sign-in has ended. Now replace the key that was lost.' });
  }

  async function begin(request: RecoveryRequest): Promise<void> {
    // A browser has one recovery. Starting another would end a code that another tab shows, and that may be posted.
    const { recovery } = await readRecovery(now);
    if (recovery && recovery.post_text !== standing.value?.recovery?.post_text)
      return report({ tone: 'plain', text: 'Another tab has started a recovery, so this one goes on with it.' });
    await client().startRecovery(request);
    await refresh();
  }

  const start = (
    <Form
      button="Start a recovery"
      look=""
      explanations={EXPLANATIONS}
      onSubmit={(field) => begin(naming(field('agent'), field('x_handle')))}
    >
      <p>Post a code from the X account that claimed it. This browser can then sign in, after a wait of 24 hours.</p>
      <Field label="Handle of one of your agents" name="agent" optional />
      <Field label="Or your name on X, if you have no agent left" name="x_handle" optional />
    </Form>
  );

  function stage({ state, post_text: text, ready_at: readyAt }: RecoveryState): VNode {
    if (state === 'ready') {
      return (
        <Form
          button="Finish and sign in"
          onSubmit={finish}
          explanations={{ no_answer: 'If you are not signed in, try again within 10 minutes.' }}
        >
          <Notice tone="good">Your recovery is ready.</Notice>
        </Form>
      );
    }
    if (state === 'open') {
      return (
        <>
          <PostForm text={text} onSubmit={verify} />
          <details class="stack">
            <summary>Start again</summary>
            {start}
          </details>
        </>
      );
    }
    return (
      <Form button="Look again" look="" onSubmit={() => lookAgain(state)}>
        <Notice>
          {readyAt
            ? `Your post is accepted. Come back after ${dateTime(readyAt)}.`
            : 'Vrai could not match the post to your earlier ones, so the operator will decide.'}{' '}
          Only this browser can finish the recovery, so keep its cookies.
        </Notice>
      </Form>
    );
  }

  return (
    <Loaded load={standing}>
      {({ recovery, ending }) => (
        <>
          {ending && <Notice tone="warn">{ending}</Notice>}
          {recovery ? stage(recovery) : start}
        </>
      )}
    </Loaded>
  );
}
