import type { ErrorCode, Service } from '@vrai/sdk';
import { ERRORS } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Form } from '../components/form.tsx';
import { Notice } from '../components/layout.tsx';
import { Loaded, Loading } from '../components/loaded.tsx';
import { Step } from '../components/step.tsx';
import { client } from '../lib/client.ts';
import { unless } from '../lib/errors.ts';
import { useLinkSecret } from '../lib/use-link-secret.ts';
import { useLoad } from '../lib/use-load.ts';
import type { Result } from './changes.ts';
import { Dashboard } from './dashboard.tsx';
import { ResultNotice } from './result-notice.tsx';
import { SignIn, UNKNOWN_IDENTITY } from './sign-in.tsx';

const GITHUB_RESULTS = new Map<string, Result>([
  ['signed_in', { text: 'Signed in with GitHub.' }],
  ['proven', { text: 'Your GitHub account is proven.' }],
  ['denied', { text: 'GitHub did not approve. Nothing has changed.', failed: true }],
  ['unknown_identity', { text: UNKNOWN_IDENTITY, failed: true }],
  [
    'link_expired',
    { text: 'The visit to GitHub took too long, or began in another browser. Try again.', failed: true },
  ],
]);

/** The address can hold anything, so only fixed words are ever shown for it. */
function githubResult(code: string): Result {
  return (
    GITHUB_RESULTS.get(code) ?? { text: ERRORS[code as ErrorCode]?.message ?? 'GitHub sign-in failed.', failed: true }
  );
}

export default function OwnerArea({ service }: { service: Service }): VNode {
  const [secret, forgetSecret] = useLinkSecret();
  const owner = useLoad(() => unless(client().getOwner(), 'session_required'));
  // Kept above the dashboard, because replacing a key can end the session while the new key has to stay on screen.
  const [results, setResults] = useState<Result[]>([]);
  const report = (result?: Result): void =>
    setResults((before) => [...before.filter(({ secret }) => secret), ...(result ? [result] : [])]);

  useEffect(() => {
    const code = new URLSearchParams(location.search).get('github');
    if (!code) return;
    setResults([githubResult(code)]);
    history.replaceState(null, '', location.pathname);
  }, []);

  async function signedIn(): Promise<void> {
    report();
    await owner.reload();
    forgetSecret();
  }

  if (secret === undefined) return <Loading />;
  if (location.origin !== service.public_url) {
    return (
      <Step title="Use the public address">
        <Notice tone="warn">
          Signing in works only at {service.public_url}, the address that this server is set to.
        </Notice>
        <a class="button primary" href={`${service.public_url}/owner${secret ? `#${secret}` : ''}`}>
          Go there
        </a>
      </Step>
    );
  }
  return (
    <>
      {results.map((result) => (
        <ResultNotice
          key={result}
          result={result}
          onDismiss={() => setResults(results.filter((other) => other !== result))}
        />
      ))}
      {secret ? (
        <Step key={secret} title="Sign in with this link?">
          <p>An owner link works once, for 15 minutes. Confirm only if you asked for it yourself.</p>
          <Form
            button="Confirm and sign in"
            explanations={{ link_expired: 'This link has been used or has ended. Ask your agent for a new one.' }}
            onSubmit={() => client().signInWithLink({ secret }).then(signedIn)}
          />
          <Button look="" onClick={forgetSecret}>
            Continue without it
          </Button>
        </Step>
      ) : (
        <Loaded load={owner}>
          {(found) =>
            found ? (
              <Dashboard owner={found} service={service} refresh={owner.reload} report={report} />
            ) : (
              <SignIn service={service} onSignedIn={signedIn} />
            )
          }
        </Loaded>
      )}
    </>
  );
}
