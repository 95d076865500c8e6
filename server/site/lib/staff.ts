import type { Staff } from '@vrai/sdk';
import { staffClient } from './client.ts';
import { unless } from './errors.ts';

/** Null unless a member or a person in the operators' group is signed in. */
export function readStaff(): Promise<Staff | null> {
  return unless(staffClient().getStaff(), 'session_required', 'forbidden');
}
