import type { Service, Staff, Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ChangeScope, LockNotice } from '../changes/scope.tsx';
import { Field } from '../components/fields.tsx';
import { Button, Form } from '../components/form.tsx';
import { Notice, PageHead } from '../components/layout.tsx';
import { Loaded, Loading } from '../components/loaded.tsx';
import { Results } from '../components/results.tsx';
import { SignOut } from '../components/sign-out.tsx';
import { SignedInPerson, StaffSignIn, StaffStepUp } from '../components/staff-sign-in.tsx';
import { Step } from '../components/step.tsx';
import { staffClient } from '../lib/client.ts';
import { useResults, useSignedInAs } from '../lib/results.ts';
import { readStaff } from '../lib/staff.ts';
import { useLoad } from '../lib/use-load.ts';
import { PersonName } from '../team/person.tsx';

const TOKEN_KEY = 'vrai-operator-token';

/** `service` is null while Vrai is paused, when the token still has to get in. */
export default function OperatorConsole({ service }: { service: Service | null }): VNode {
  return (
    <Results>
      <Gate service={service} />
    </Results>
  );
}

function Gate({ service }: { service: Service | null }): VNode {
  const mayHaveProvider = service?.methods.oidc ?? true;
  const [token, setToken] = useState<string | null>();
  const [wasRefused, setWasRefused] = useState(false);
  const staff = useLoad(async () => (mayHaveProvider ? readStaff() : null));
  const results = useResults();
  useSignedInAs(token ?? staff.value?.person?.person_id);
  const api = useMemo(() => (token === undefined ? null : watchedClient(token)), [token]);
  useEffect(() => setToken(sessionStorage.getItem(TOKEN_KEY)), []);

  function watchedClient(credential: string | null): Vrai {
    const client = staffClient(credential ?? undefined);
    client.raw.use({
      onResponse({ response }) {
        if (response.status !== 401) return;
        if (!credential) staff.reload();
        // A late answer to an earlier token says nothing about the present one.
        else if (credential === sessionStorage.getItem(TOKEN_KEY)) forget(true);
      },
    });
    return client;
  }

  async function open(typed: string): Promise<void> {
    await staffClient(typed).getOverview();
    sessionStorage.setItem(TOKEN_KEY, typed);
    setToken(typed);
  }

  function forget(isRefused: boolean): void {
    sessionStorage.removeItem(TOKEN_KEY);
    setToken(null);
    setWasRefused(isRefused);
  }

  function lock(): void {
    forget(false);
    results.clear();
  }

  if (!api || (!token && staff.value === undefined && !staff.error)) return <Loading />;
  const signedIn = !token && staff.value?.person?.is_operator ? staff.value : null;
  return token || signedIn ? (
    <SignedInPerson.Provider value={signedIn !== null}>
      <ChangeScope session={signedIn?.session ?? null} stepUp={<StaffStepUp />}>
        <PageHead title="Operator console" aside={signedIn ? <SignOut /> : <Button onClick={lock}>Lock</Button>}>
          {signedIn?.person && <PersonName person={signedIn.person} />}
        </PageHead>
        <div class="stack loose">
          {signedIn && <LockNotice session={signedIn.session} />}
          <LazyConsole api={api} service={service} />
        </div>
      </ChangeScope>
    </SignedInPerson.Provider>
  ) : (
    <Entrance hasProvider={service?.methods.oidc} staff={staff.value} wasRefused={wasRefused} open={open} />
  );
}

/** Its script is loaded only for whoever gets in. */
function LazyConsole(props: { api: Vrai; service: Service | null }): VNode {
  const script = useLoad(() => import('./console.tsx'));
  return <Loaded load={script}>{({ Console }) => <Console {...props} />}</Loaded>;
}

function Entrance({
  hasProvider,
  staff,
  wasRefused,
  open,
}: {
  hasProvider?: boolean;
  staff?: Staff | null;
  wasRefused: boolean;
  open(token: string): Promise<void>;
}): VNode {
  return (
    <Step title="Operator console">
      {wasRefused && <Notice tone="warn">The operator token has changed. Give the new one to go on.</Notice>}
      {staff?.person && (
        <Notice tone="warn">
          You are signed in as <PersonName person={staff.person} />, who is not in the operators’ group.
        </Notice>
      )}
      {hasProvider && <StaffSignIn />}
      <p>
        The token is the server’s setting <code>VRAI_OPERATOR_TOKEN</code>. If that is unset, it is in the file{' '}
        <code>data/operator-token</code> on the server, or <code>operator-token</code> in the folder that{' '}
        <code>VRAI_DATA_DIR</code> names. This tab keeps it until you close it.
      </p>
      <Form
        button="Open the console"
        look={hasProvider ? '' : 'primary'}
        explanations={{ invalid_key: 'That is not this server’s operator token.' }}
        onSubmit={(field) => open(field('token'))}
      >
        <Field label="Operator token" name="token" type="password" />
      </Form>
    </Step>
  );
}
