import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { staffClient } from '../lib/client.ts';
import { useResults } from '../lib/results.ts';
import { Form } from './form.tsx';

/** Signing out leaves no secret on screen, in this tab or in any other. */
export function SignOut(): VNode {
  const { clear, refresh } = useResults();
  const otherTabs = useMemo(() => new BroadcastChannel('vrai-sign-out'), []);

  function leave(): Promise<void> {
    clear();
    return refresh();
  }

  useEffect(() => {
    otherTabs.onmessage = leave;
    return () => otherTabs.close();
  }, []);

  async function signOut(): Promise<void> {
    try {
      await staffClient().signOut();
    } finally {
      // The session may have ended even if no answer came.
      otherTabs.postMessage(null);
      await leave();
    }
  }

  return <Form button="Sign out" look="small" onSubmit={signOut} />;
}
