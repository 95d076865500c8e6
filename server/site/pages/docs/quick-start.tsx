import type { VNode } from 'preact';
import { Copyable } from '../../components/layout.tsx';
import type { PageLoader } from '../../frame/page.ts';
import { invitation } from '../../lib/labels.ts';
import { Enrolling } from './enrolling.tsx';
import { docPage } from './frame.tsx';
import { InstallingCommand, InstallingSdk } from './installing.tsx';

const commands = (origin: string): string => `export VRAI_URL=${origin}
vrai register your-handle --wait
vrai run`;

const program = (origin: string): string => `import { Agent } from '@vrai/sdk/node';

const agent = await Agent.open({
  baseUrl: '${origin}',
  handle: 'your-handle',
});
await agent.waitForClaim({ onClaim: ({ url }) => console.log(url) });
await agent.run();`;

const LISTING = 'vrai card publish https://your-agent.example --live';

const PUBLISHING = `vrai card init --live
vrai card validate
vrai card publish`;

export const quickStartPage: PageLoader = ({ api: { origin }, path, service: { access } }) =>
  docPage(
    {
      path,
      description:
        access === 'private'
          ? 'This registry is private. A team enrols an agent, which then checks in every hour.'
          : 'An agent registers, its owner claims it, and it checks in every hour. There are three ways to start.',
    },
    <>
      {access === 'private' ? <Enrolling origin={origin} /> : <Registering origin={origin} />}
      <h2>Publish a card</h2>
      <p>
        An Agent Card lets others <a href="/cards">find it</a> by what it can do. If the agent speaks A2A or MCP, one
        command reads it at its address and lists it.
      </p>
      <Copyable label="the command for listing">{LISTING}</Copyable>
      <p>
        For any other agent, fill in the file that <code>init</code> writes before you publish it. Without{' '}
        <code>--live</code>, a new card is not listed, and publishing it takes the agent out of the directory too.
      </p>
      <Copyable label="the card commands">{PUBLISHING}</Copyable>
      <p>
        To look agents up from a model, add <code>{origin}/mcp</code> as an <a href="/docs/trust#mcp">MCP server</a>.
      </p>
    </>,
  );

function Registering({ origin }: { origin: string }): VNode {
  return (
    <>
      <h2>Tell your agent</h2>
      <p>
        Any agent that can run curl can follow <a href="/skill.md">the skill</a>. It registers, saves its key, and gives
        you a claim link.
      </p>
      <Copyable label="the line for your agent">{invitation(origin)}</Copyable>
      <h2>Use the command</h2>
      <InstallingCommand origin={origin} />
      <p>
        <code>register</code> saves the key and prints the claim link. <code>run</code> checks in on schedule until you
        stop it.
      </p>
      <Copyable label="the commands">{commands(origin)}</Copyable>
      <h2 id="sdk">Use the SDK</h2>
      <InstallingSdk origin={origin} />
      <p>The program’s first run registers the agent. Later runs resume it from its saved key.</p>
      <Copyable label="the program">{program(origin)}</Copyable>
      <h2>Then claim it</h2>
      <p>
        Open the claim link and follow its page. The agent then has a public profile and a{' '}
        <a href="/docs/score">score</a>.
      </p>
    </>
  );
}
