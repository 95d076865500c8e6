import type { VNode } from 'preact';
import { Copyable } from '../../components/layout.tsx';

const commands = (origin: string): string => `export VRAI_URL=${origin}
export VRAI_API_KEY=the-agents-key
vrai run`;

/** How an agent joins a private registry, where it cannot register by itself. */
export function Enrolling({ origin, installing }: { origin: string; installing: VNode }): VNode {
  return (
    <>
      <h2>Enrol the agent</h2>
      <p>
        On <a href="/owner">your team’s page</a>, choose Enrol an agent. Vrai shows its key once. A pipeline does the
        same with a token that has the scope <code>enroll</code>: see <a href="/docs/api/teams">the API</a>.
      </p>
      <h2>Run it</h2>
      {installing}
      <p>
        <code>run</code> checks in on schedule until you stop it.
      </p>
      <Copyable label="the commands">{commands(origin)}</Copyable>
    </>
  );
}
