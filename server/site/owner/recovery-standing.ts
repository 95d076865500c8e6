import { fromTimestamp, type Recovery } from '@vrai/sdk';
import { client } from '../lib/client.ts';
import { unless } from '../lib/errors.ts';
import { readStored, writeStored } from '../lib/storage.ts';

// The API says of an ended recovery only that there is none, so this browser remembers how far it had come.
const KEY = 'vrai-recovery';

type Memory = Pick<Recovery, 'state' | 'expires_at'>;

/** This browser's recovery, or else why its last one is gone. */
export async function readRecovery(now: number): Promise<{ recovery: Recovery | null; ending?: string }> {
  const recovery = await unless(client().getRecovery(), 'link_expired');
  if (recovery) writeStored<Memory>(KEY, { state: recovery.state, expires_at: recovery.expires_at });
  const memory = readStored<Memory>(KEY);
  return { recovery, ending: !recovery && memory ? endingOf(memory, now) : undefined };
}

export const remembersRecovery = (): boolean => readStored(KEY) !== null;

export const forgetRecovery = (): void => writeStored(KEY, null);

function endingOf({ state, expires_at: expiresAt }: Memory, now: number): string {
  if (state === 'open') return 'The code of your recovery ended before a post was accepted. Start again for a new one.';
  if (now >= fromTimestamp(expiresAt))
    return 'Your recovery lapsed. It has to be finished within 14 days, and within 10 minutes of a try that got no answer.';
  return 'Your recovery was stopped: the operator refused it, or someone who was signed in as the owner cancelled it. If you are the owner, tell the operator of this server.';
}
