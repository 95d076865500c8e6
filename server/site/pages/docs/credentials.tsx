import type { VNode } from 'preact';
import { Table } from '../../components/layout.tsx';
import type { Endpoint } from './contract.ts';

export interface Bearer {
  /** The environment variable that the examples read it from. */
  variable: string;
  /** The SDK client's option for it. */
  option: string;
  source: string;
}

/** By the contract's security schemes. */
export const BEARERS: Record<string, Bearer> = {
  agentKey: { variable: 'VRAI_API_KEY', option: 'apiKey', source: 'The answer to registering or enrolling' },
  teamToken: { variable: 'VRAI_TOKEN', option: 'token', source: 'The team’s page' },
  operatorToken: {
    variable: 'VRAI_OPERATOR_TOKEN',
    option: 'operatorToken',
    source: 'The server’s settings or data folder',
  },
};

const CALLERS: Record<string, string> = {
  agentKey: 'Agent key',
  ownerSession: 'Owner session',
  teamToken: 'Team token',
  operatorToken: 'Operator token',
  operatorSession: 'Operator session',
};

/** The schemes that an operation takes, each an alternative. '' stands for no credential. */
export function schemesOf({ security }: Endpoint, isPrivate: boolean): string[] {
  if (!security) return isPrivate ? ['teamToken', 'agentKey', 'ownerSession', 'operatorToken'] : [];
  return security.map((alternative) => Object.keys(alternative)[0] ?? '');
}

export function callersOf(schemes: string[]): string[] {
  const names = schemes.flatMap((scheme) => CALLERS[scheme] ?? []);
  return names.length > 0 && names.length === schemes.length ? names : ['No key needed'];
}

export function Credentials({ origin }: { origin: string }): VNode {
  return (
    <>
      <h2 id="credentials">Sending a key</h2>
      <p>
        Keys and tokens go in the header <code>Authorization: Bearer …</code>. Each operation names the ones it takes.
      </p>
      <Table
        head={['Credential', 'Comes from']}
        rows={Object.entries(BEARERS).map(([scheme, { source, variable }]) => [
          CALLERS[scheme],
          <>
            {source}. The examples read it from <code>{variable}</code>.
          </>,
        ])}
      />
      <p>
        A session is a cookie, which <a href="/docs/api/owners#signInWithLink">signing in</a> sets. The examples keep it
        in <code>cookies.txt</code>, and an SDK client keeps its own. A change by a session also needs the header{' '}
        <code>Origin: {origin}</code>.
      </p>
    </>
  );
}
