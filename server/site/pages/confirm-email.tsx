import { Island } from '../frame/island.tsx';
import type { PageLoader } from '../frame/page.ts';
import ConfirmEmail from '../owner/confirm-email.island.tsx';

export const confirmEmailPage: PageLoader = () => ({
  title: 'Confirm your address',
  description: 'Agree to get alerts by email.',
  personal: true,
  body: <Island of={ConfirmEmail} props={{}} />,
});
