import { ERRORS } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Copyable, Table, Tag } from '../../components/layout.tsx';
import type { PageLoader } from '../../frame/page.ts';
import { words } from '../../lib/format.ts';
import { notFoundPage } from '../failures.tsx';
import { type Contract, type Endpoint, endpointsOf, nameOf, type Schema } from './contract.ts';
import { docPage } from './frame.tsx';
import { Fields, Prose, TypeName } from './schema.tsx';

const CALLERS: Record<string, string> = {
  agentKey: 'Agent key',
  ownerSession: 'Owner session',
  teamToken: 'Team token',
  operatorToken: 'Operator token',
  operatorSession: 'Operator session',
};
function callersOf(security: Endpoint['security']): string {
  if (!security) return 'No key needed, unless the registry is private';
  const names = security.map((alternative) => CALLERS[Object.keys(alternative)[0] ?? '']);
  return names.length > 0 && names.every(Boolean) ? names.join(' or ') : 'No key needed';
}

const pathOf = (tag: string): string => `/docs/api/${tag.toLowerCase()}`;

export const apiPage: PageLoader = async ({ api, path, name }) => {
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
  return docPage(
    { path, submenu, title: `${tag.name} API`, description: tag.description },
    endpoints.map((endpoint) => <Reference key={endpoint.operationId} endpoint={endpoint} contract={contract} />),
  );
};

function Overview({ contract, origin }: { contract: Contract; origin: string }): VNode {
  return (
    <>
      <Copyable label="the base URL">{`${origin}${contract.servers[0]?.url}`}</Copyable>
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
      <h2>Operations</h2>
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
          <Fields schema={schema} />
        </section>
      ))}
    </>
  );
}

function Reference({ endpoint, contract }: { endpoint: Endpoint; contract: Contract }): VNode {
  const { operationId: id, parameters, security, requestBody, responses } = endpoint;
  const resolve = (schema: Schema): Schema => contract.components.schemas[nameOf(schema.$ref ?? '')] ?? schema;
  const request = requestBody?.content?.['application/json']?.schema;
  const [status, answer] = Object.entries(responses)[0] ?? [];
  const [mediaType, content] = Object.entries(answer?.content ?? {})[0] ?? [];
  return (
    <section class="reference">
      <h2 id={id}>{endpoint.summary}</h2>
      <pre class="code">
        <strong>{endpoint.method}</strong> {endpoint.path}
      </pre>
      <div class="row">
        <Tag>{callersOf(security)}</Tag>
        {endpoint['x-strong-proof'] && <Tag tone="warn">Strong proof</Tag>}
        <span class="quiet mono">vrai.{id}()</span>
      </div>
      <p>
        <Prose>{endpoint.description}</Prose>
      </p>
      {[...new Set(parameters.map((one) => one.in))].map((place) => {
        const here = parameters.filter((one) => one.in === place);
        const properties = Object.fromEntries(
          here.map(({ name, schema, description }) => [name, { description, ...schema }]),
        );
        return (
          <Part
            key={place}
            title={words(place)}
            schema={{ properties, required: here.filter((one) => one.required).map((one) => one.name) }}
          />
        );
      })}
      {request && resolve(request).properties && <Part title="Body" schema={resolve(request)} />}
      <h3 class="eyebrow">Answer</h3>
      <p>
        {status}{' '}
        {content && <span class="mono">{content.schema.$ref ? <TypeName schema={content.schema} /> : mediaType}</span>}{' '}
        · <Prose>{answer?.description}</Prose>
      </p>
      {endpoint['x-errors'] && (
        <p class="quiet">
          Besides the usual <a href="/docs/api#errors">errors</a>:{' '}
          <span class="mono">{endpoint['x-errors'].join(', ')}</span>
        </p>
      )}
    </section>
  );
}

function Part({ title, schema }: { title: string; schema: Schema }): VNode {
  return (
    <>
      <h3 class="eyebrow">{title}</h3>
      <Fields schema={schema} />
    </>
  );
}
