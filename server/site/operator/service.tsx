import type { Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { saying } from '../changes/button.tsx';
import { Panel, Tag } from '../components/layout.tsx';
import type { Result } from '../lib/results.ts';
import { Action, Decision } from './decision.tsx';
import { Modules } from './modules.tsx';
import { useOverview } from './overview.ts';

export function ServiceControls({ api }: { api: Vrai }): VNode {
  const { busy } = useOverview();
  const other = busy ? 'off' : 'on';

  async function runJobs(): Promise<Result> {
    const { jobs } = await api.runJobs();
    return { text: `The jobs ran. Handled: ${jobs.map(({ name, handled }) => `${name} ${handled}`).join(', ')}.` };
  }

  return (
    <>
      <Panel title="Service" flush>
        <div class="line spread">
          <div>
            <strong>Busy switch</strong> <Tag tone={busy ? 'warn' : 'plain'}>{busy ? 'On' : 'Off'}</Tag>
            <div class="quiet">While it is on, agents check in every two hours.</div>
          </div>
          <Action
            label={`Turn ${other}`}
            act={() => saying(`The busy switch is ${other}.`, api.setBusy({ busy: !busy }))}
          />
        </div>
        <div class="line spread">
          <div>
            <strong>Background jobs</strong>
            <div class="quiet">Scores, deletions, proof checks and alerts run by themselves.</div>
          </div>
          <Action label="Run what is due" act={runJobs} />
        </div>
        <div class="line spread">
          <div>
            <strong>Signing key</strong>
            <div class="quiet">Signs attestations and identity tokens.</div>
          </div>
          <Decision
            label="Replace"
            action="Replace the signing key"
            decide={() => saying('The signing key is replaced.', api.rotateSigningKey())}
          >
            <p>Tokens in flight keep verifying until they end.</p>
          </Decision>
        </div>
      </Panel>
      <Modules api={api} />
    </>
  );
}
