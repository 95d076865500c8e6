import type { EndedAccess } from '@vrai/sdk';
import type { ComponentChildren, VNode } from 'preact';
import { ChangeButton, ChangeForm } from '../changes/button.tsx';
import { Loaded } from '../components/loaded.tsx';
import { When } from '../components/time.tsx';
import { count } from '../lib/format.ts';
import type { Result } from '../lib/results.ts';
import { useLoad } from '../lib/use-load.ts';
import { TokenName } from './tokens.tsx';

interface Props {
  remove(options: { dry_run?: boolean }): Promise<EndedAccess>;
  /** Says who is removed, and from what. */
  children: ComponentChildren;
}

const summary = ({ sessions, tokens }: EndedAccess): string =>
  `${count(sessions, 'session')} and ${count(tokens.length, 'token')}`;

/** Removes a person, after showing what will end. */
export function RemoveButton(props: Props): VNode {
  return (
    <ChangeButton label="Remove" title="Remove this person">
      <Removal {...props} />
    </ChangeButton>
  );
}

function Removal({ remove, children }: Props): VNode {
  const preview = useLoad(() => remove({ dry_run: true }));
  const work = async (): Promise<Result> => ({ text: `They are removed, which ended ${summary(await remove({}))}.` });
  return (
    <Loaded load={preview}>
      {(ending) => (
        <ChangeForm danger button="Remove them" work={work}>
          <p>{children}</p>
          <p>
            <strong>This ends {summary(ending)} at once.</strong>
          </p>
          {ending.tokens.map((token) => (
            <div key={token.token_id} class="spread">
              <TokenName token={token} />
              <span class="quiet">
                {token.scopes.join(', ')} ·{' '}
                {token.last_used_at ? (
                  <>
                    used <When at={token.last_used_at} />
                  </>
                ) : (
                  'never used'
                )}
              </span>
            </div>
          ))}
        </ChangeForm>
      )}
    </Loaded>
  );
}
