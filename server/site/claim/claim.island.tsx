import type { Service } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Loaded, Loading } from '../components/loaded.tsx';
import { Results } from '../components/results.tsx';
import { Now } from '../lib/now.ts';
import { useLinkSecret } from '../lib/use-link-secret.ts';
import { useLoad } from '../lib/use-load.ts';
import { Ending, NoLink, UnknownLink } from './endings.tsx';
import { SignInToClaim } from './for-team.tsx';
import { LiveClaim } from './live-claim.tsx';
import { readStanding } from './standing.ts';

export default function ClaimFlow({ service }: { service: Service }): VNode {
  const [secret] = useLinkSecret();
  if (secret === undefined) return <Loading />;
  if (!secret) return <NoLink service={service} />;
  return (
    <Results key={secret}>
      <Claim secret={secret} service={service} />
    </Results>
  );
}

function Claim({ secret, service }: { secret: string; service: Service }): VNode {
  const now = useContext(Now);
  const load = useLoad(() => readStanding(secret, service, now));
  return (
    <Loaded load={load}>
      {(standing) => {
        if (standing.is === 'private') return <SignInToClaim service={service} />;
        if (standing.is === 'unknown') return <UnknownLink />;
        if (standing.is === 'ended') return <Ending service={service} {...standing} />;
        return <LiveClaim secret={secret} service={service} {...standing} />;
      }}
    </Loaded>
  );
}
