import { fromTimestamp, type Session } from '@vrai/sdk';
import type { ComponentChildren, VNode } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { Dialog } from '../components/dialog.tsx';
import { Button } from '../components/form.tsx';
import { Notice } from '../components/layout.tsx';
import { When } from '../components/time.tsx';
import { Now } from '../lib/now.ts';
import { useResults } from '../lib/results.ts';
import { type Change, type Changes, ChangesContext, useChanges } from './context.ts';

interface Props {
  /** Null for the operator's token, which needs no strong proof. */
  session: Session | null;
  /** How this visitor gives a strong proof. */
  stepUp: ComponentChildren;
  /** More times at which the page is out of date. */
  deadlines?: (string | null)[];
  /** Throws if the page no longer shows whoever is signed in, as after a sign-in in another tab. */
  assertSameVisitor?(): Promise<void>;
  children: ComponentChildren;
}

const UNLOCK: Change = { title: 'Unlock changes', body: null };

/** Holds the dialog of whichever change its children begin. */
export function ChangeScope({ session, stepUp, deadlines = [], assertSameVisitor, children }: Props): VNode {
  const { refresh, report } = useResults();
  const [change, setChange] = useState<Change>();
  const strong = session?.strong_until !== null;
  if (strong && change === UNLOCK) setChange(undefined);

  // A tab that is left open reads again as each deadline on it passes.
  const now = useContext(Now);
  const stale = [session?.expires_at, session?.strong_until, ...deadlines].some((at) => at && fromTimestamp(at) < now);
  useEffect(() => {
    if (stale) refresh();
  }, [stale, now]);

  const changes: Changes = {
    begin(next) {
      setChange(next);
      refresh();
    },
    async commit(work) {
      await assertSameVisitor?.();
      const result = await work();
      // The visitor may have closed this dialog meanwhile, and opened another.
      setChange((open) => (open === change ? undefined : open));
      await report(result);
    },
  };

  return (
    <ChangesContext.Provider value={changes}>
      {children}
      {change && (
        <Dialog title={strong ? change.title : 'Prove that it is you'} onClose={() => setChange(undefined)}>
          {!strong && stepUp}
          {/* Hidden rather than removed, so that what was typed outlasts a strong proof that ends halfway. */}
          <div class="stack" hidden={!strong}>
            {change.body}
          </div>
        </Dialog>
      )}
    </ChangesContext.Provider>
  );
}

export function LockNotice({ session: { strong_until: until } }: { session: Session }): VNode {
  const { begin } = useChanges();
  return (
    <Notice tone={until ? 'good' : 'plain'}>
      {until ? (
        <>
          Changes are unlocked. They lock again <When at={until} />.
        </>
      ) : (
        <div class="spread">
          Changes are locked until you give a strong proof.
          <Button onClick={() => begin(UNLOCK)}>Unlock changes</Button>
        </div>
      )}
    </Notice>
  );
}
