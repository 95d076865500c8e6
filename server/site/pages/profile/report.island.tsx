import { SUSPENSION_REASON_VALUES, type SuspensionReason } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Choice, optionsOf } from '../../components/fields.tsx';
import { Form, type Typed } from '../../components/form.tsx';
import { Results } from '../../components/results.tsx';
import { client, clientOfTeam } from '../../lib/client.ts';
import { words } from '../../lib/format.ts';
import { useResults } from '../../lib/results.ts';

const EXPLANATIONS = {
  session_required: 'Only an owner can report an agent. Sign in under “Owner”, and then try again.',
  forbidden: 'You can report only an agent of another owner, and only as an owner.',
};

interface Props {
  agentId: string;
  team: string | null;
}

export default function Report(props: Props): VNode {
  return (
    <div class="stack">
      <Results>
        <ReportForm {...props} />
      </Results>
    </div>
  );
}

function ReportForm({ agentId, team }: Props): VNode {
  const { report } = useResults();

  async function send(field: Typed): Promise<void> {
    const { teams } = await client().getOwner();
    const reporter = clientOfTeam(teams.find((name) => name !== team));
    await reporter.reportAgent({ agent_id: agentId, reason: field('reason') as SuspensionReason });
    return report({ text: 'Your report is in the operator’s queue. Nothing happens until a person decides.' });
  }

  return (
    <Form button="Report to the operator" look="small" onSubmit={send} explanations={EXPLANATIONS}>
      <Choice label="Reason" name="reason" options={optionsOf(SUSPENSION_REASON_VALUES, words)} />
    </Form>
  );
}
