import { DAY_S, HOUR_S, toTimestamp } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { ChangeButton, ChangeForm, saying } from '../changes/button.tsx';
import { Choice } from '../components/fields.tsx';
import { client } from '../lib/client.ts';
import { duration } from '../lib/format.ts';
import { Now } from '../lib/now.ts';

const SPANS = Object.fromEntries(
  [HOUR_S, 4 * HOUR_S, DAY_S, 7 * DAY_S, 30 * DAY_S].map((span) => [span, span === HOUR_S ? '1 hour' : duration(span)]),
);

interface Props {
  id: string;
  handle: string;
}

export function PauseButtons({ id, handle, paused }: Props & { paused: boolean }): VNode {
  return (
    <>
      {paused && (
        <ChangeButton label="Resume" title={`Resume ${handle}`}>
          <ChangeForm
            button="End the pause"
            work={() => saying(`No pause is set for ${handle} now.`, client().resumeAgent(id))}
          >
            <p>Its alarms come back. While its card says “maintenance”, it still counts as paused.</p>
          </ChangeForm>
        </ChangeButton>
      )}
      <ChangeButton label={paused ? 'Change the pause' : 'Pause'} title={`Pause ${handle}`}>
        <PauseForm id={id} handle={handle} />
      </ChangeButton>
    </>
  );
}

function PauseForm({ id, handle }: Props): VNode {
  const now = useContext(Now);
  const pauseFor = (span: number): Promise<unknown> => client().pauseAgent(id, { until: toTimestamp(now + span) });
  return (
    <ChangeForm
      button="Pause the agent"
      work={(field) => saying(`${handle} is paused.`, pauseFor(Number(field('span'))))}
    >
      <p>It does not count as online, and raises no alarm. Check-ins that it misses still count against its score.</p>
      <Choice label="From now, for" name="span" options={SPANS} />
    </ChangeForm>
  );
}
