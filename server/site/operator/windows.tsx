import type { Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { saying } from '../changes/button.tsx';
import { Field } from '../components/fields.tsx';
import { Empty, Panel } from '../components/layout.tsx';
import { Loaded } from '../components/loaded.tsx';
import { period } from '../lib/format.ts';
import { WINDOW_CAUSES } from '../lib/labels.ts';
import { useLoad } from '../lib/use-load.ts';
import { Decision } from './decision.tsx';

export function Windows({ api }: { api: Vrai }): VNode {
  const declared = useLoad(() => api.listDeclaredWindows());
  const declare = (
    <Decision
      label="Declare a window"
      action="Declare the window"
      explanations={{ invalid_field: 'A window ends after it starts, and lasts 31 days at most.' }}
      decide={async (field) => {
        const made = await api.declareWindow({
          starts_at: `${field('starts_at')}:00Z`,
          ends_at: `${field('ends_at')}:00Z`,
        });
        return { text: `The window of ${period(made)} is declared.` };
      }}
    >
      <p>A check-in that falls due inside a window is excused. Windows are public.</p>
      <Field label="Starts, in UTC" name="starts_at" type="datetime-local" />
      <Field label="Ends, in UTC" name="ends_at" type="datetime-local" />
    </Decision>
  );
  return (
    <Panel title="Windows" aside={declare} flush>
      <Loaded load={declared}>
        {({ windows }) => (
          <>
            {windows.length === 0 && (
              <Empty title="No windows">Vrai declares its own downtime. Declare planned work here.</Empty>
            )}
            {windows.map((one) => (
              <div key={one.window_id} class="line spread">
                <div>
                  {period(one)}
                  <div class="quiet">{WINDOW_CAUSES[one.cause]}</div>
                </div>
                <Decision
                  label="Remove"
                  action="Remove the window"
                  danger
                  decide={() => saying('The window is removed.', api.removeWindow(one.window_id))}
                >
                  <p>It covers {period(one)}. Check-ins that it has excused stay excused.</p>
                </Decision>
              </div>
            ))}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
