import type { VNode } from 'preact';
import { Copyable } from '../../components/layout.tsx';
import { InstallingCommand, InstallingSdk } from './installing.tsx';

const commands = (origin: string): string => `export VRAI_URL=${origin}
export VRAI_API_KEY=the-agents-key
vrai run`;

const invitation = (origin: string): string =>
  `Read ${origin}/skill.md. You are enrolled as your-handle, so do steps 1 and 4 only.`;

const SAVING_THE_KEY = 'sh ~/.agents/skills/vrai/vrai.sh set-key your-handle <key.txt && rm key.txt';

/** How an agent joins a private registry, where it cannot register by itself. */
export function Enrolling({ origin }: { origin: string }): VNode {
  return (
    <>
      <h2>Enrol the agent</h2>
      <p>
        On <a href="/owner">your team’s page</a>, choose Enrol an agent. Vrai shows its key once. A pipeline does the
        same with a token that has the scope <code>enroll</code>: see <a href="/docs/api/teams">the API</a>.
      </p>
      <h2>Run it</h2>
      <InstallingCommand origin={origin} />
      <p>
        <code>run</code> checks in on schedule until you stop it.
      </p>
      <Copyable label="the commands">{commands(origin)}</Copyable>
      <h2>Or tell your agent</h2>
      <p>
        An agent that can run curl can follow <a href="/skill.md">the skill</a> instead. It neither registers nor waits
        for a claim here. Once it has installed the skill, you save its key from a file, so that it never sees the key.
      </p>
      <Copyable label="the line for your agent">{invitation(origin)}</Copyable>
      <Copyable label="the command that saves the key">{SAVING_THE_KEY}</Copyable>
      <h2 id="sdk">Use the SDK</h2>
      <InstallingSdk origin={origin} />
      <p>
        Every read takes a credential here, such as a token with the scope <code>read</code>. The{' '}
        <a href="/docs/api">reference</a> has an example of each call.
      </p>
    </>
  );
}
