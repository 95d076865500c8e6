import type { Destination } from '@vrai/sdk';
import type { VNode } from 'preact';
import { ChangeButton, ChangeForm, saying } from '../changes/button.tsx';
import { Panel, Tag } from '../components/layout.tsx';
import { Loaded } from '../components/loaded.tsx';
import { When } from '../components/time.tsx';
import type { Result } from '../lib/results.ts';
import { useLoad } from '../lib/use-load.ts';
import { AddDestination } from './add-destination.tsx';
import { chosenKinds, describeKinds, KindsFields } from './alert-kinds.tsx';
import { useOwner } from './context.ts';
import { destinationsOf, failureOf, TYPE_NAMES } from './destinations.ts';

const STATES = {
  active: <Tag tone="good">Active</Tag>,
  unconfirmed: <Tag tone="warn">Unconfirmed</Tag>,
  disabled: <Tag tone="bad">Disabled</Tag>,
};

export function Alerts(): VNode {
  const { owner } = useOwner();
  const load = useLoad(destinationsOf(owner.team).list, owner.owner_id);

  const add = load.value && (
    <ChangeButton label="Add a destination" title="Add a destination">
      <AddDestination types={load.value.available_types} />
    </ChangeButton>
  );
  return (
    <Panel title="Alerts" aside={add} flush>
      <Loaded load={load}>
        {({ destinations }) =>
          destinations.length === 0 ? (
            <p class="line quiet">
              Nobody is told yet when an agent is overdue, or when its key, card or proofs change. Add up to ten
              destinations.
            </p>
          ) : (
            destinations.map((each) => <DestinationRow key={each.destination_id} destination={each} />)
          )
        }
      </Loaded>
    </Panel>
  );
}

function DestinationRow({ destination }: { destination: Destination }): VNode {
  const destinations = destinationsOf(useOwner().owner.team);
  const { destination_id: id, type, untrusted_address: address, kinds, state, last_attempt_at: triedAt } = destination;
  const failure = failureOf(destination);
  const [test, sent] = state === 'unconfirmed' ? ['Send a new link', 'The link'] : ['Send a test', 'The test'];

  async function sendTest(): Promise<Result> {
    const problem = failureOf(await destinations.test(id));
    return problem ? { tone: 'bad', text: `${sent} failed: ${problem}.` } : { text: `${sent} was delivered.` };
  }

  return (
    <div class="line stack">
      <div>
        <div class="spread">
          <span>
            <strong>{TYPE_NAMES[type]}</strong> <bdi>{address}</bdi>
          </span>
          {STATES[state]}
        </div>
        <div class="quiet">{describeKinds(kinds)}</div>
        {triedAt && (
          <div class="quiet">
            {failure ? 'Failed' : 'Delivered'} <When at={triedAt} />
            {failure && `: ${failure}`}
          </div>
        )}
      </div>
      <div class="row">
        <ChangeButton label={test} title={test}>
          <ChangeForm button="Send it" work={sendTest}>
            <p>
              It goes to <bdi>{address}</bdi> now.
              {state === 'disabled' && ' If it arrives, the destination is switched on again.'}
            </p>
          </ChangeForm>
        </ChangeButton>
        <ChangeButton label="Choose kinds" title="Choose the kinds of alert">
          <ChangeForm
            button="Save the kinds"
            work={(field) => saying('The kinds are saved.', destinations.update(id, { kinds: chosenKinds(field) }))}
          >
            <KindsFields initial={kinds} />
          </ChangeForm>
        </ChangeButton>
        <ChangeButton label="Remove" title="Remove the destination">
          <ChangeForm
            danger
            button="Remove the destination"
            work={() => saying('The destination is removed.', destinations.remove(id))}
          >
            <p>
              Alerts that are still waiting for <bdi>{address}</bdi> are dropped.
            </p>
          </ChangeForm>
        </ChangeButton>
      </div>
    </div>
  );
}
