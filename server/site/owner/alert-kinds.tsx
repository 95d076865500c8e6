import { ALERT_KIND_VALUES, type AlertKind } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Check } from '../components/fields.tsx';
import type { Typed } from '../components/form.tsx';

const KIND_NAMES: Record<AlertKind, string> = {
  'agent.overdue': 'Agent overdue',
  'agent.recovered': 'Agent back',
  'agent.never_checked_in': 'Never checked in',
  'agent.paused': 'Agent paused',
  'agent.suspended': 'Agent suspended',
  'agent.released': 'Agent released',
  'agent.deleted': 'Agent deleted',
  'key.rotated': 'Key rotated',
  'key.reissued': 'Key reissued',
  'key.revoked': 'Keys revoked',
  'key.replaced': 'Key replaced',
  'card.published': 'Card published',
  'card.deleted': 'Card deleted',
  'proof.added': 'Proof added',
  'proof.removed': 'Proof removed',
  'recovery.started': 'Recovery started',
};

const FIRST_CHOICE: AlertKind[] = ['agent.overdue', 'agent.recovered', 'agent.never_checked_in'];

export function describeKinds(kinds: AlertKind[] | null): string {
  return kinds?.map((kind) => KIND_NAMES[kind]).join(', ') ?? 'Every kind of alert';
}

export function KindsFields({ initial }: { initial: AlertKind[] | null }): VNode {
  const [all, setAll] = useState(initial === null);
  return (
    <>
      <label class="check">
        <input type="checkbox" name="all" value="true" checked={all} onChange={() => setAll(!all)} />
        <span>Every kind of alert</span>
      </label>
      {!all && (
        <fieldset class="check-grid" aria-label="Kinds of alert">
          {ALERT_KIND_VALUES.map((kind) => (
            <Check key={kind} name={kind} initial={(initial ?? FIRST_CHOICE).includes(kind)}>
              {KIND_NAMES[kind]}
            </Check>
          ))}
        </fieldset>
      )}
    </>
  );
}

export function chosenKinds(field: Typed): AlertKind[] | null {
  if (field('all')) return null;
  const kinds = ALERT_KIND_VALUES.filter((kind) => field(kind));
  if (kinds.length === 0) throw new Error('Choose at least one kind of alert.');
  return kinds;
}
