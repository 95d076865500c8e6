import type { Service, Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Loaded } from '../components/loaded.tsx';
import { Tabs } from '../components/tabs.tsx';
import { number } from '../lib/format.ts';
import { useLiveLoad } from '../lib/use-load.ts';
import { consoleAddress } from './addresses.ts';
import { Agents } from './agents.tsx';
import { Claims } from './claims.tsx';
import { WholeFleet } from './fleet.tsx';
import { Log } from './log.tsx';
import { OverviewContext, readOverview, useIsOpen, useOverview } from './overview.ts';
import { Owners } from './owners.tsx';
import { People } from './people.tsx';
import { Recoveries } from './recoveries.tsx';
import { Reports } from './reports.tsx';
import { ServiceControls } from './service.tsx';
import { Teams } from './teams.tsx';
import { Windows } from './windows.tsx';

interface Props {
  api: Vrai;
  service: Service | null;
}

export function Console({ api, service }: Props): VNode {
  const overview = useLiveLoad(() => readOverview(api));
  return (
    <Loaded load={overview}>
      {(value) => (
        <OverviewContext.Provider value={value}>
          <Waiting />
          <Sections api={api} service={service} />
        </OverviewContext.Provider>
      )}
    </Loaded>
  );
}

function Waiting(): VNode {
  const { claims_in_review: claims, recoveries, reported } = useOverview();
  const queues = Object.entries({ Review: claims, Recoveries: recoveries, Reports: reported });
  const waiting = queues.filter(([, length]) => length > 0);
  return (
    <nav class="row waiting" aria-label="Waiting for you">
      <span class="quiet">{waiting.length > 0 ? 'Waiting for you:' : 'No decision waits for you.'}</span>
      {waiting.map(([tab, length]) => (
        <a key={tab} class="tag warn" href={consoleAddress(tab)}>
          {tab} {number(length)}
        </a>
      ))}
    </nav>
  );
}

function Sections({ api, service }: Props): VNode {
  const hasProvider = service?.methods.oidc ?? false;
  const hasShield = useIsOpen('shield');
  return (
    <Tabs
      label="Console"
      initial={service?.access === 'private' ? 'Fleet' : 'Review'}
      of={{
        Review: <Claims api={api} state="in_review" />,
        'Open claims': <Claims api={api} state="open" />,
        Recoveries: <Recoveries api={api} />,
        ...(hasShield && { Reports: <Reports api={api} /> }),
        Fleet: <WholeFleet api={api} />,
        Teams: <Teams api={api} hasProvider={hasProvider} />,
        ...(hasProvider && { People: <People api={api} /> }),
        Agents: <Agents api={api} />,
        Owners: <Owners api={api} />,
        Windows: <Windows api={api} />,
        Service: <ServiceControls api={api} />,
        Audit: <Log api={api} />,
      }}
    />
  );
}
