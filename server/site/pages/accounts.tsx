import type { Service } from '@vrai/sdk';
import ClaimFlow from '../claim/claim.island.tsx';
import { Island } from '../frame/island.tsx';
import type { Page, PageLoader } from '../frame/page.ts';
import OperatorConsole from '../operator/operator.island.tsx';
import ConfirmEmail from '../owner/confirm-email.island.tsx';
import OwnerArea from '../owner/owner.island.tsx';

// These are all island: what they show rests on a secret that the renderer never sees.

export const claimPage: PageLoader = ({ service }) => ({
  title: 'Claim an agent',
  description: 'Show that an AI agent is yours.',
  personal: true,
  body: <Island of={ClaimFlow} props={{ service }} />,
});

export const ownerPage: PageLoader = ({ service }) => ({
  title: 'Owner',
  description: 'Manage your agents, their keys and your proofs.',
  personal: true,
  body: <Island of={OwnerArea} props={{ service }} />,
});

export const operatorPage = (service: Service | null): Page => ({
  title: 'Operator console',
  description: 'For whoever runs this server.',
  personal: true,
  body: <Island of={OperatorConsole} props={{ service }} />,
});

export const confirmEmailPage: PageLoader = () => ({
  title: 'Confirm your address',
  description: 'Agree to get alerts by email.',
  personal: true,
  body: <Island of={ConfirmEmail} props={{}} />,
});
