import { Fragment, type VNode } from 'preact';
import { nameOf, type Schema } from './contract.ts';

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

/** The fields of an object, and of the unnamed objects inside it. A named one is a link. */
export function Fields({ schema }: { schema: Schema }): VNode {
  const { properties, items, oneOf = [], required } = schema;
  if (items) return <Fields schema={items} />;
  if (!properties)
    return (
      <>
        {oneOf.map((choice, index) => (
          <Fields key={index} schema={choice} />
        ))}
      </>
    );
  return (
    <ul class="fields">
      {Object.entries(properties).map(([name, field]) => (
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
          <Fields schema={field} />
        </li>
      ))}
    </ul>
  );
}
