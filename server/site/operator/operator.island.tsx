import type { Service, Staff } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Field } from '../components/fields.tsx';
import { Button, Form } from '../components/form.tsx';
import { Notice, PageHead } from '../components/layout.tsx';
import { Loading } from '../components/loaded.tsx';
import { Results } from '../components/results.tsx';
import { SignedInPerson, StaffSignIn, StaffStepUp } from '../components/staff-sign-in.tsx';
import { Step } from '../components/step.tsx';
import { staffClient } from '../lib/client.ts';
import { useResults, useSignedInAs } from '../lib/results.ts';
import { readStaff } from '../lib/staff.ts';
import { useLoad } from '../lib/use-load.ts';
import { ChangeScope, LockNotice } from '../owner/change-scope.tsx';
import { SignOut } from '../owner/sign-out.tsx';
import { PersonName } from '../team/person.tsx';
import { Console } from './console.tsx';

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
  const staff = useLoad(async () => (mayHaveProvider ? readStaff() : null));
  const results = useResults();
  useSignedInAs(token ?? staff.value?.person?.person_id);
  const api = useMemo(() => (token === undefined ? null : staffClient(token ?? undefined)), [token]);
  useEffect(() => setToken(sessionStorage.getItem(TOKEN_KEY)), []);

  async function open(typed: string): Promise<void> {
    await staffClient(typed).listClaims({ limit: 1 });
    sessionStorage.setItem(TOKEN_KEY, typed);
    setToken(typed);
  }

  function lock(): void {
    sessionStorage.removeItem(TOKEN_KEY);
    setToken(null);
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
          <Console api={api} service={service} />
        </div>
      </ChangeScope>
    </SignedInPerson.Provider>
  ) : (
    <Entrance hasProvider={service?.methods.oidc} staff={staff.value} open={open} />
  );
}

function Entrance({
  hasProvider,
  staff,
  open,
}: {
  hasProvider?: boolean;
  staff?: Staff | null;
  open(token: string): Promise<void>;
}): VNode {
  return (
    <Step title="Operator console">
      {staff?.person && (
        <Notice tone="warn">
          You are signed in as <PersonName person={staff.person} />, who is not in the operators’ group.
        </Notice>
      )}
      {hasProvider && <StaffSignIn />}
      <p>
        The token is the setting <code>VRAI_OPERATOR_TOKEN</code> or, if that is unset, in the server’s data folder.
        This tab keeps it until you close it.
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
