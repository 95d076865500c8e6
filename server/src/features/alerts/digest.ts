import type { Alert } from '@vrai/sdk';
import { groupBy } from '../../core/collections.ts';

// What a message for people says, in no service's markup. Handles and team names are the only words in it that Vrai
// did not write, and they hold only letters, digits and hyphens, so no message can mention anybody.

export interface Digest {
  title: string;
  sections: Section[];
  ownerUrl: string;
}

export interface Section {
  heading: string;
  entries: Entry[];
}

export interface Entry {
  name: string;
  url?: string;
  note?: string;
}

/** The most urgent first. `{}` stands for a handle, or for a number of agents in the second form. */
const HEADINGS: Record<Alert['type'], [one: string, several?: string]> = {
  'recovery.started': ['Someone has started a recovery of your agents'],
  'agent.overdue': ['{} is overdue', '{} are overdue'],
  'agent.never_checked_in': ['{} has never checked in', '{} have never checked in'],
  'agent.suspended': ['{} was suspended', '{} were suspended'],
  'key.revoked': ['The keys of {} were revoked'],
  'key.replaced': ['The key of {} was replaced', 'The keys of {} were replaced'],
  'key.rotated': ['{} rotated its key', '{} rotated their keys'],
  'key.reissued': ['{} was issued its key again', '{} were issued their keys again'],
  'agent.released': ['{} was released', '{} were released'],
  'agent.deleted': ['{} was deleted', '{} were deleted'],
  'proof.added': ['A proof was added'],
  'proof.removed': ['A proof was removed'],
  'agent.paused': ['{} was paused', '{} were paused'],
  'agent.recovered': ['{} is back', '{} are back'],
  'card.deleted': ['{} deleted its card', '{} deleted their cards'],
  'card.published': ['{} has a new card', '{} have new cards'],
  'webhook.test': ['This is a test of your alerts'],
};

/** The alerts come oldest first. */
export function digestOf(alerts: Alert[], { publicUrl, team }: { publicUrl: string; team?: string }): Digest {
  const byType = groupBy(withoutRepeats(alerts), ({ type }) => type);
  const sections = Object.entries(HEADINGS).flatMap(([type, [one, several = one]]): Section[] => {
    const alike = byType.get(type as Alert['type']) ?? [];
    if (!alike[0]) return [];
    const heading =
      alike.length === 1
        ? one.replace('{}', alike[0].data.handle ?? '')
        : several.replace('{}', `${alike.length} agents`);
    return [{ heading, entries: alike.flatMap((alert) => entryOf(alert, publicUrl) ?? []) }];
  });
  const others = sections.length > 1 ? ', and more' : '';
  return { title: `[${team ?? 'Vrai'}] ${sections[0]?.heading}${others}`, sections, ownerUrl: `${publicUrl}/owner` };
}

/** Keeps the latest alert of each type about each agent, and drops a recovery that did not last. */
function withoutRepeats(alerts: Alert[]): Alert[] {
  const latest = new Map<string, Alert>();
  const keyOf = ({ type, data }: Alert): string => `${type} ${data.agent_id} ${data.details.proof}`;
  for (const alert of alerts) {
    if (alert.type === 'agent.overdue') latest.delete(keyOf({ ...alert, type: 'agent.recovered' }));
    latest.set(keyOf(alert), alert);
  }
  return [...latest.values()];
}

function entryOf({ type, data: { handle, details } }: Alert, publicUrl: string): Entry | undefined {
  if (!handle) return details.proof && { name: details.proof };
  const hasPage = type !== 'agent.deleted' && type !== 'agent.released';
  return { name: handle, url: hasPage ? `${publicUrl}/a/${handle}` : undefined, note: noteOn(details) };
}

function noteOn({
  last_check_in_at: lastCheckInAt,
  until,
  revision,
  proof,
}: Alert['data']['details']): string | undefined {
  if (lastCheckInAt) return `last check-in ${readable(lastCheckInAt)}`;
  if (until) return `until ${readable(until)}`;
  return revision ? `revision ${revision}` : proof;
}

function readable(timestamp: string): string {
  return `${timestamp.slice(0, 10)} ${timestamp.slice(11, 16)} UTC`;
}
