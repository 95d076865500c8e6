import type { Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { ChangeButton, ChangeForm } from '../changes/button.tsx';
import { keyResult } from '../changes/key-result.ts';
import { Field } from '../components/fields.tsx';
import type { Typed } from '../components/form.tsx';
import type { Explanations } from '../lib/errors.ts';
import { HANDLE_RULE } from '../lib/labels.ts';
import type { Result } from '../lib/results.ts';

const EXPLANATIONS: Explanations = {
  'field:handle': `A handle has ${HANDLE_RULE}.`,
  'field:description': 'That description is too long, or holds characters that it cannot.',
  no_answer: 'The key did not arrive. If the agent is in the fleet all the same, replace its key there.',
  owner_limit_reached: 'This team has as many agents as it may. The operator can raise its limit.',
};

export function EnrolButton({ api, team }: { api: Vrai; team: string }): VNode {
  async function enrol(field: Typed): Promise<Result> {
    const request = { handle: field('handle').toLowerCase(), description: field('description') || undefined };
    const agent = await api.enroll(team, request);
    return keyResult(
      agent,
      agent.api_key,
      `${agent.handle} is enrolled, and this is its key. Vrai shows it only once: give it to the agent as VRAI_API_KEY.`,
    );
  }

  return (
    <ChangeButton label="Enrol an agent" title={`Enrol an agent in ${team}`}>
      <ChangeForm button="Enrol the agent" work={enrol} explanations={EXPLANATIONS}>
        <p>It belongs to the team at once. To enrol many, make a token with the scope “enroll”.</p>
        <Field label="Handle" name="handle" placeholder="invoice-reader" />
        <Field label="Description (optional)" name="description" optional />
      </ChangeForm>
    </ChangeButton>
  );
}
