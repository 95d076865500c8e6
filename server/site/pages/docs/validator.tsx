import { Island } from '../../frame/island.tsx';
import type { PageLoader } from '../../frame/page.ts';
import { docPage } from './frame.tsx';
import Validator from './validator.island.tsx';

export const validatorPage: PageLoader = ({ path }) =>
  docPage(
    {
      path,
      description:
        'Check an Agent Card with the rules that publishing uses, or convert an A2A card. It runs in this page, and the card is sent nowhere.',
    },
    <>
      <Island of={Validator} props={{}} />
      <p>
        The reference describes <a href="/docs/api/schemas#AgentCard">every field</a>, and the{' '}
        <a href="/api/v1/schema">JSON Schema</a> works in editors. For files, use <code>vrai card validate</code>.
      </p>
    </>,
  );
