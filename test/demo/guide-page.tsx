/** @jsxRuntime automatic @jsxImportSource preact */
import { renderToString } from 'preact-render-to-string';
import { Field } from '../../server/site/components/fields.tsx';
import { Notice, PageHead, Panel } from '../../server/site/components/layout.tsx';

const Opens = ({ action, children }) => (
  <form method="post" action={action} target="_blank" rel="noopener">
    <button type="submit" class="button primary">
      {children}
    </button>
  </form>
);

export function guidePage({ siteUrl, stylesheet, operatorToken, postUrl, recordAdded, problem }) {
  return `<!doctype html>${renderToString(
    <html lang="en">
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>Vrai demo guide</title>
        <link rel="stylesheet" href={stylesheet} />
      </head>
      <body>
        <main class="frame">
          <PageHead
            title="Vrai demo guide"
            aside={
              <a class="button" href={siteUrl} target="_blank" rel="noreferrer">
                Open the site
              </a>
            }
          >
            The server is the real one. Its agents and owners are simulated, and so are X, GitHub, DNS and the company’s
            sign-in.
          </PageHead>
          <div class="halves">
            <div class="stack loose">
              {problem && <Notice tone="bad">{problem}</Notice>}
              <Panel title="1. Claim an agent">
                <p>
                  On the claim page, copy the text instead of choosing Post on X, and post it on the simulated X here.
                </p>
                <Opens action="/claim">Register an agent and open its claim link</Opens>
              </Panel>
              <Panel title="2. Manage it">
                <p>Unlock changes with a second simulated post. Then replace its key, or add GitHub or a domain.</p>
                <Opens action="/owner">Open its owner link</Opens>
                <p>Or see an owner who has been here for a month.</p>
                <Opens action="/established-owner">Sign in as @sim_ada</Opens>
              </Panel>
              <Panel title="3. Run a team’s fleet">
                <p>
                  Choose mia@example.com, who is in two teams. Their agents are online, offline, paused and never seen.
                  Pause one, enrol another, make a token or export the fleet. stranger@example.com is in no team, and is
                  turned away.
                </p>
                <Opens action="/member">Sign in as a member</Opens>
              </Panel>
              <Panel title="4. Be the operator">
                <p>
                  Two claims wait in the{' '}
                  <a href={`${siteUrl}/operator`} target="_blank" rel="noreferrer">
                    operator console
                  </a>
                  . Sign in above as olu@example.com, or use its token:
                </p>
                <pre class="code">{operatorToken}</pre>
              </Panel>
            </div>
            <div class="stack loose">
              <Panel title="Simulated X">
                <form class="stack" method="post" action="/post">
                  <Field label="Post as" name="author" initial="sim_you" />
                  <label class="field">
                    <span>Text of the post</span>
                    <textarea name="text" rows={3} required />
                  </label>
                  <button type="submit" class="button">
                    Post
                  </button>
                </form>
                {postUrl && (
                  <Notice tone="good">
                    Posted. Give Vrai this link: <pre>{postUrl}</pre>
                  </Notice>
                )}
              </Panel>
              <Panel title="Simulated DNS">
                <form class="stack" method="post" action="/dns">
                  <Field label="Name of the TXT record" name="name" />
                  <Field label="Value" name="value" />
                  <button type="submit" class="button">
                    Add the record
                  </button>
                </form>
                {recordAdded && <Notice tone="good">The record is added.</Notice>}
              </Panel>
            </div>
          </div>
        </main>
      </body>
    </html>,
  )}`;
}
