import type { Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from '../components/form.tsx';
import { Notice, Panel, Tag } from '../components/layout.tsx';
import { Loading } from '../components/loaded.tsx';
import { useLoad } from '../lib/use-load.ts';
import { Decision } from './decision.tsx';

export function ServiceControls({ api }: { api: Vrai }): VNode {
  const [report, setReport] = useState<string>();

  async function runJobs(): Promise<void> {
    const { jobs } = await api.runJobs();
    setReport(`The jobs ran. Handled: ${jobs.map(({ name, handled }) => `${name} ${handled}`).join(', ')}.`);
  }

  async function rotate(): Promise<void> {
    await api.rotateSigningKey();
    setReport('The signing key is replaced.');
  }

  return (
    <>
      {report && <Notice tone="good">{report}</Notice>}
      <Panel title="Service" flush>
        <BusySwitch api={api} />
        <div class="line spread">
          <div>
            <strong>Jobs</strong>
            <div class="quiet">Scores, deletions, proof checks and alerts run by themselves.</div>
          </div>
          <Form button="Run what is due" look="small" onSubmit={runJobs} />
        </div>
        <div class="line spread">
          <div>
            <strong>Signing key</strong>
            <div class="quiet">Signs attestations and identity tokens.</div>
          </div>
          <Decision label="Replace" action="Replace the signing key" decide={rotate}>
            <p>Tokens in flight keep verifying until they end.</p>
          </Decision>
        </div>
      </Panel>
    </>
  );
}

/** The daily limit pauses the reading of the switch, but not its setting. */
function BusySwitch({ api }: { api: Vrai }): VNode {
  const service = useLoad(() => api.getService());
  const [chosen, setChosen] = useState<boolean>();
  if (!service.value && !service.error) return <Loading />;

  const on = chosen ?? service.value?.busy;
  const turn = (busy: boolean): VNode => (
    <Form
      button={busy ? 'Turn on' : 'Turn off'}
      look="small"
      onSubmit={async () => setChosen((await api.setBusy({ busy })).busy)}
    />
  );
  return (
    <div class="line spread">
      <div>
        <strong>Busy switch</strong>{' '}
        <Tag tone={on ? 'warn' : 'plain'}>{on === undefined ? 'Unknown' : on ? 'On' : 'Off'}</Tag>
        <div class="quiet">While it is on, agents check in every two hours.</div>
        {on === undefined && <div class="quiet">Vrai cannot show it right now, but you can set it.</div>}
      </div>
      <div class="row">
        {turn(!on)}
        {on === undefined && turn(false)}
      </div>
    </div>
  );
}
