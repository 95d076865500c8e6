import type { Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { AuditTrail } from '../components/audit-trail.tsx';
import { Field } from '../components/fields.tsx';
import { Button, Form } from '../components/form.tsx';
import { PageHead } from '../components/layout.tsx';
import { Loading } from '../components/loaded.tsx';
import { Step } from '../components/step.tsx';
import { client } from '../lib/client.ts';
import { Agents } from './agents.tsx';
import { Claims } from './claims.tsx';
import { Owners } from './owners.tsx';
import { Recoveries } from './recoveries.tsx';
import { ServiceControls } from './service.tsx';
import { Windows } from './windows.tsx';

const TOKEN_KEY = 'vrai-operator-token';

const TABS: Record<string, (api: Vrai) => VNode> = {
  Review: (api) => <Claims api={api} state="in_review" />,
  'Open claims': (api) => <Claims api={api} state="open" />,
  Recoveries: (api) => <Recoveries api={api} />,
  Agents: (api) => <Agents api={api} />,
  Owners: (api) => <Owners api={api} />,
  Windows: (api) => <Windows api={api} />,
  Service: (api) => <ServiceControls api={api} />,
  Audit: (api) => (
    <AuditTrail
      list={(query) => api.listAllEvents(query)}
      evidence={(agent, task) => api.getAnyEvidence(agent, task)}
    />
  ),
};

export default function OperatorConsole(): VNode {
  const [token, setToken] = useState<string | null>();
  const [tab, setTab] = useState('Review');
  const api = useMemo(() => (token ? client(token) : null), [token]);
  useEffect(() => setToken(sessionStorage.getItem(TOKEN_KEY)), []);

  async function open(typed: string): Promise<void> {
    await client(typed).listClaims({ limit: 1 });
    sessionStorage.setItem(TOKEN_KEY, typed);
    setToken(typed);
  }

  function lock(): void {
    sessionStorage.removeItem(TOKEN_KEY);
    setToken(null);
  }

  if (token === undefined) return <Loading />;
  if (!api) {
    return (
      <Step title="Operator console">
        <p>
          The token is the setting <code>VRAI_OPERATOR_TOKEN</code> or, if that is unset, in the server’s data folder.
          This tab keeps it until you close it.
        </p>
        <Form
          button="Open the console"
          explanations={{ invalid_key: 'That is not this server’s operator token.' }}
          onSubmit={(field) => open(field('token'))}
        >
          <Field label="Operator token" name="token" type="password" />
        </Form>
      </Step>
    );
  }
  return (
    <>
      <PageHead title="Operator console" aside={<Button onClick={lock}>Lock</Button>} />
      <nav class="tabs" aria-label="Console">
        {Object.keys(TABS).map((name) => (
          <button key={name} type="button" aria-current={name === tab} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
      </nav>
      <div key={tab} class="stack loose">
        {TABS[tab]?.(api)}
      </div>
    </>
  );
}
