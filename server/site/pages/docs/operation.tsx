import type { VNode } from 'preact';
import { Copyable, Tag } from '../../components/layout.tsx';
import { words } from '../../lib/format.ts';
import { bodyOf, type Contract, type Endpoint, resolve, type Schema } from './contract.ts';
import { callersOf, schemesOf } from './credentials.tsx';
import { exampleCall, type Setting } from './examples/call.ts';
import { curlExample } from './examples/curl.ts';
import { sdkExample } from './examples/sdk.ts';
import { Fields, Prose, TypeName } from './schema.tsx';

export function Reference({ endpoint, setting }: { endpoint: Endpoint; setting: Setting }): VNode {
  const { operationId: id, parameters, status, responses } = endpoint;
  const { contract, isPrivate } = setting;
  const body = resolve(contract, bodyOf(endpoint) ?? {});
  const call = exampleCall(endpoint, setting);
  const answer = responses[status];
  const [mediaType, content] = Object.entries(answer?.content ?? {})[0] ?? [];
  return (
    <section class="reference">
      <h2 id={id}>{endpoint.summary}</h2>
      <pre class="code">
        <strong>{endpoint.method}</strong> {endpoint.path}
      </pre>
      <div class="row">
        {callersOf(schemesOf(endpoint, isPrivate)).map((caller) => (
          <Tag key={caller}>{caller}</Tag>
        ))}
        {endpoint['x-strong-proof'] && <Tag tone="warn">Strong proof</Tag>}
        {call.cookies === 'session' && (
          <a class="quiet" href="/docs/api#credentials">
            Sign in first
          </a>
        )}
      </div>
      <p>
        <Prose>{endpoint.description}</Prose>
      </p>
      <Copyable label={`the curl example of ${id}`}>{curlExample(call)}</Copyable>
      <details>
        <summary>
          With the SDK: <span class="mono">vrai.{id}()</span>
        </summary>
        <Copyable label={`the SDK example of ${id}`}>{sdkExample(call)}</Copyable>
      </details>
      {[...new Set(parameters.map((one) => one.in))].map((place) => {
        const here = parameters.filter((one) => one.in === place);
        const properties = Object.fromEntries(
          here.map(({ name, schema, description }) => [name, { description, ...schema }]),
        );
        return (
          <Part
            key={place}
            title={words(place)}
            contract={contract}
            schema={{ properties, required: here.filter((one) => one.required).map((one) => one.name) }}
          />
        );
      })}
      {body.properties && <Part title="Body" schema={body} contract={contract} />}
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

function Part({ title, schema, contract }: { title: string; schema: Schema; contract: Contract }): VNode {
  return (
    <>
      <h3 class="eyebrow">{title}</h3>
      <Fields schema={schema} contract={contract} />
    </>
  );
}
