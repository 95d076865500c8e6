import type { Service, Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { AuditTrail } from '../components/audit-trail.tsx';
import { Tabs } from '../components/tabs.tsx';
import { Agents } from './agents.tsx';
import { Claims } from './claims.tsx';
import { WholeFleet } from './fleet.tsx';
import { Owners } from './owners.tsx';
import { People } from './people.tsx';
import { Recoveries } from './recoveries.tsx';
import { ServiceControls } from './service.tsx';
import { Teams } from './teams.tsx';
import { Windows } from './windows.tsx';

export function Console({ api, service }: { api: Vrai; service: Service | null }): VNode {
  const hasProvider = service?.methods.oidc ?? false;
  const trail = (
    <AuditTrail
      list={(query) => api.listAllEvents(query)}
      evidence={(agent, task) => api.getAnyEvidence(agent, task)}
      actor={(id) => api.getActor(id)}
    />
  );
  return (
    <Tabs
      label="Console"
      initial={service?.access === 'private' ? 'Fleet' : 'Review'}
      of={{
        Review: <Claims api={api} state="in_review" />,
        'Open claims': <Claims api={api} state="open" />,
        Recoveries: <Recoveries api={api} />,
        Fleet: <WholeFleet api={api} />,
        Teams: <Teams api={api} hasProvider={hasProvider} />,
        ...(hasProvider && { People: <People api={api} /> }),
        Agents: <Agents api={api} />,
        Owners: <Owners api={api} />,
        Windows: <Windows api={api} />,
        Service: <ServiceControls api={api} />,
        Audit: trail,
      }}
    />
  );
}
