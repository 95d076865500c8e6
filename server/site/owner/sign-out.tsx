import type { VNode } from 'preact';
import { Form } from '../components/form.tsx';
import { staffClient } from '../lib/client.ts';

export function SignOut({ onSignedOut }: { onSignedOut(): Promise<void> }): VNode {
  return <Form button="Sign out" look="small" onSubmit={() => staffClient().signOut().then(onSignedOut)} />;
}
