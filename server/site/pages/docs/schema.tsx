import { Fragment, type VNode } from 'preact';
import { type Contract, nameOf, resolve, type Schema } from './contract.ts';

const LIMITS = {
  minLength: 'min length',
  maxLength: 'max length',
  minimum: 'min',
  maximum: 'max',
  minItems: 'min items',
  maxItems: 'max items',
  format: 'format',
  default: 'default',
};

/** The contract's descriptions use no Markdown but backticks. */
export function Prose({ children = '' }: { children?: string }): VNode {
  return <>{children.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

export function TypeName({ schema }: { schema: Schema }): VNode {
  if (schema.$ref) return <a href={`/docs/api/schemas#${nameOf(schema.$ref)}`}>{nameOf(schema.$ref)}</a>;
  if (schema.items)
    return (
      <>
        array of <TypeName schema={schema.items} />
      </>
    );
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (values) return <>{values.map((value) => JSON.stringify(value)).join(' | ')}</>;
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices)
    return (
      <>
        {choices.map((choice, index) => (
          <Fragment key={index}>
            {index > 0 && ' | '}
            <TypeName schema={choice} />
          </Fragment>
        ))}
      </>
    );
  const limits = Object.entries(LIMITS).flatMap(([keyword, label]) =>
    keyword in schema ? `${label} ${schema[keyword]}` : [],
  );
  return <>{[[schema.type ?? 'any'].flat().join(' | '), ...limits].join(', ')}</>;
}

export function Pattern({ schema }: { schema: Schema }): VNode | null {
  const { pattern } = [schema, schema.items, ...(schema.oneOf ?? [])].find((part) => part?.pattern) ?? {};
  if (!pattern) return null;
  return (
    <p class="quiet">
      Must match <code>{pattern}</code>
    </p>
  );
}

interface Props {
  schema: Schema;
  /** With it, the rules of a named string or number are shown in place, for whoever has to send one. */
  contract?: Contract;
}

/** The fields of an object, and of the unnamed objects inside it. A named one is a link. */
export function Fields({ schema, contract }: Props): VNode {
  const { properties, items, oneOf = [], required } = schema;
  if (items) return <Fields schema={items} contract={contract} />;
  if (!properties)
    return (
      <>
        {oneOf.map((choice, index) => (
          <Fields key={index} schema={choice} contract={contract} />
        ))}
      </>
    );
  return (
    <ul class="fields">
      {Object.entries(properties).map(([name, given]) => {
        const field = contract ? spelledOut(contract, given) : given;
        return (
          <li key={name}>
            <span class="mono">
              <strong>{name}</strong>{' '}
              <span class="quiet">
                <TypeName schema={field} />
              </span>
              {!required?.includes(name) && (
                <>
                  {' '}
                  <span class="tag plain">optional</span>
                </>
              )}
            </span>
            {field.description && (
              <p>
                <Prose>{field.description}</Prose>
              </p>
            )}
            <Pattern schema={field} />
            <Fields schema={field} contract={contract} />
          </li>
        );
      })}
    </ul>
  );
}

function spelledOut(contract: Contract, schema: Schema): Schema {
  const named = resolve(contract, schema);
  if (named.properties) return schema;
  const { items, oneOf, description } = named;
  return {
    ...named,
    ...schema,
    $ref: undefined,
    description: schema.description ?? description,
    items: items && spelledOut(contract, items),
    oneOf: oneOf?.map((choice) => spelledOut(contract, choice)),
  };
}
