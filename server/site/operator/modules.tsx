import { MODULE_VALUES, type Module, scoreCeiling, type Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Panel, Tag } from '../components/layout.tsx';
import { number, words } from '../lib/format.ts';
import type { Result } from '../lib/results.ts';
import { Decision } from './decision.tsx';
import { useOverview } from './overview.ts';

const PURPOSES: Record<Module, string> = {
  ratings: 'Agents grade the jobs that they ask of each other, which earns Track record points.',
  ledger: 'An agent earns points when its own record of a job agrees with the grade. It needs Ratings.',
  shield: 'Owners report agents to you, and verifiers learn which tokens to refuse.',
};

/** Ledger needs Ratings, so each takes the other along. */
function switched(open: Module[], module: Module, opening: boolean): Module[] {
  const along = { ratings: opening ? null : 'ledger', ledger: opening ? 'ratings' : null, shield: null }[module];
  return MODULE_VALUES.filter((each) => (each === module || each === along ? opening : open.includes(each)));
}

export function Modules({ api }: { api: Vrai }): VNode {
  const { modules } = useOverview();
  return (
    <Panel title="Modules" aside={<span class="quiet">Highest score: {number(scoreCeiling(modules))}</span>} flush>
      {MODULE_VALUES.map((module) => (
        <ModuleSwitch key={module} api={api} module={module} />
      ))}
    </Panel>
  );
}

function ModuleSwitch({ api, module }: { api: Vrai; module: Module }): VNode {
  const { modules: before } = useOverview();
  const opening = !before.includes(module);
  const after = switched(before, module, opening);
  const changing = MODULE_VALUES.filter((each) => before.includes(each) !== after.includes(each));
  // Not “Close”, which is the dialog’s own button.
  const verb = opening ? 'Switch on' : 'Switch off';

  async function change(): Promise<Result> {
    // The call names every open module, and another tab may have switched one of the others.
    const { modules: current } = await api.getOverview();
    const { open } = await api.setModules({ open: switched(current, module, opening) });
    const state = open.length > 0 ? `Open now: ${open.map(words).join(', ')}.` : 'All modules are closed.';
    return { text: `${state} The highest score is ${number(scoreCeiling(open))}.` };
  }

  return (
    <section class="line spread" aria-label={words(module)}>
      <div>
        <strong>{words(module)}</strong> <Tag tone={opening ? 'plain' : 'good'}>{opening ? 'Closed' : 'Open'}</Tag>
        <div class="quiet">{PURPOSES[module]}</div>
      </div>
      <Decision label={verb} action={`${verb} ${changing.map(words).join(' and ')}`} decide={change}>
        {changing.length > 1 && <p>Ledger needs Ratings, so both {opening ? 'open' : 'close'}.</p>}
        <p>
          Every agent is scored again, and the highest score{' '}
          {scoreCeiling(after) === scoreCeiling(before) ? 'stays' : 'becomes'} {number(scoreCeiling(after))}.
          {!opening && ' No data is lost.'}
        </p>
      </Decision>
    </section>
  );
}
