import { ERRORS } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Copyable, Table } from '../../components/layout.tsx';
import type { PageLoader } from '../../frame/page.ts';
import { notFoundPage } from '../failures.tsx';
import { type Contract, endpointsOf } from './contract.ts';
import { Credentials } from './credentials.tsx';
import { docPage } from './frame.tsx';
import { Reference } from './operation.tsx';
import { Fields, Pattern, Prose, TypeName } from './schema.tsx';

const pathOf = (tag: string): string => `/docs/api/${tag.toLowerCase()}`;

export const apiPage: PageLoader = async ({ api, path, name, now, service }) => {
  const contract = (await api.getContract()) as unknown as Contract;
  const submenu = Object.fromEntries(
    [...contract.tags.map((tag) => tag.name), 'Schemas'].map((label) => [pathOf(label), label]),
  );
  if (!name) {
    const description = 'Drawn from the contract that also routes and validates every request.';
    return docPage({ path, submenu, description }, <Overview contract={contract} origin={api.origin} />);
  }
  if (name === 'schemas') {
    return docPage(
      { path, submenu, title: 'API schemas', description: 'Every named shape in requests and answers.' },
      <Schemas contract={contract} />,
    );
  }
  const tag = contract.tags.find((one) => pathOf(one.name) === path);
  if (!tag) return notFoundPage();
  const endpoints = endpointsOf(contract).filter(({ tags }) => tags.includes(tag.name));
  const setting = { contract, origin: api.origin, isPrivate: service.access === 'private', now };
  return docPage(
    { path, submenu, title: `${tag.name} API`, description: tag.description },
    endpoints.map((endpoint) => <Reference key={endpoint.operationId} endpoint={endpoint} setting={setting} />),
  );
};

function Overview({ contract, origin }: { contract: Contract; origin: string }): VNode {
  return (
    <>
      <p>
        Every path in this reference follows the server’s address, which is also the SDK’s <code>baseUrl</code>.
      </p>
      <Copyable label="the server’s address">{origin}</Copyable>
      {contract.info.description
        .trim()
        .split('\n\n')
        .map((text) => (
          <p key={text}>
            <Prose>{text}</Prose>
          </p>
        ))}
      <p>
        For generators and other tools, there is <a href="/api/v1/openapi.json">openapi.json</a>.
      </p>
      <Credentials origin={origin} />
      <h2>Operations</h2>
      <p>
        Each has an example for curl and for <a href="/docs#sdk">the SDK</a>. Put in your own handles and ids, and set
        the environment variables that it names.
      </p>
      <Table
        head={['Group', 'For']}
        rows={contract.tags.map(({ name, description }) => [
          <a key={name} href={pathOf(name)}>
            {name}
          </a>,
          <Prose key={description}>{description}</Prose>,
        ])}
      />
      <h2 id="errors">Errors</h2>
      <Table
        head={['Status', 'Code and message']}
        rows={Object.entries(ERRORS).map(([code, { status, message }]) => [
          status,
          <>
            <code>{code}</code> {message}
          </>,
        ])}
      />
    </>
  );
}

function Schemas({ contract }: { contract: Contract }): VNode {
  const named = Object.entries(contract.components.schemas).sort(([a], [b]) => a.localeCompare(b, 'en'));
  return (
    <>
      {named.map(([name, schema]) => (
        <section key={name} class="reference">
          <h2 id={name}>{name}</h2>
          <p>
            <Prose>{schema.description}</Prose>
          </p>
          {!schema.properties && (
            <p class="mono quiet">
              <TypeName schema={schema} />
            </p>
          )}
          <Pattern schema={schema} />
          <Fields schema={schema} />
        </section>
      ))}
    </>
  );
}
