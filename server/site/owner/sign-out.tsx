import type { VNode } from 'preact';
import { Form } from '../components/form.tsx';
import { staffClient } from '../lib/client.ts';
import { useResults } from '../lib/results.ts';

export function SignOut(): VNode {
  const { clear, refresh } = useResults();

  async function signOut(): Promise<void> {
    // Even if the answer is lost, no secret stays behind.
    await staffClient().signOut().finally(clear);
    await refresh();
  }

  return <Form button="Sign out" look="small" onSubmit={signOut} />;
}
