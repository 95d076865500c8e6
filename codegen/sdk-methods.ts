import { type Document, type Schema, schemaName } from './contract.ts';
import type { Operation } from './operations.ts';

/** The client's methods: path values first, then the body or the query, then the options of the call. */
export function sdkMethodsSource(document: Document, operations: Operation[]): string {
  return `import type { Paged } from '../client/pagination.ts';
import type { CallOptions, IdempotentCallOptions } from '../client/route.ts';
import { Transport } from '../client/transport.ts';
import type { operations } from './api.ts';
import type * as schemas from './schemas.ts';

export type Query<Id extends keyof operations> = NonNullable<operations[Id]['parameters']['query']>;

export class Operations extends Transport {
${operations.map((operation) => method(document, operation)).join('\n\n')}
}
`;
}

function method(document: Document, operation: Operation): string {
  const { id, method: verb, path, parameters, body, result, source } = operation;
  const comment = `  /**\n   * ${source.summary}. ${source.description}\n   *\n   * \`${verb} ${path}\`\n   */`;
  const byDefault = parameters.query.some(({ required }) => required) ? '' : ' = {}';
  const query = parameters.query.length > 0 ? [`query: Query<'${id}'>${byDefault}`] : [];
  if (operation.status === 302) {
    const doc = comment.replace('`\n', '`. Sends nothing: it gives the address for a browser to open.\n');
    return `${doc}\n  ${id}(${query}): string {\n    return this.urlOf('${path}'${query.length ? ', query' : ''});\n  }`;
  }

  const takesBody = body && Object.keys(body.properties ?? {}).length > 0;
  // Beside a body, a query only adjusts the call, as `dry_run` does.
  const queryIsOption = takesBody && query.length > 0;
  const optionsType = parameters.header.length > 0 ? 'IdempotentCallOptions' : 'CallOptions';
  const asOptions = parameters.query.map(({ name }) => `${name}: options?.${name}`);
  const signature = [
    ...parameters.path.map(({ name }) => `${name}: operations['${id}']['parameters']['path']['${name}']`),
    ...(takesBody ? [`body: schemas.${schemaName(document, body)}${source.requestBody?.required ? '' : ' = {}'}`] : []),
    ...(queryIsOption ? [`options?: ${optionsType} & Query<'${id}'>`] : [...query, `options?: ${optionsType}`]),
  ];
  const input = [
    ...(parameters.path.length > 0 ? [`path: { ${parameters.path.map(({ name }) => name).join(', ')} }`] : []),
    ...(takesBody ? ['body'] : []),
    ...(query.length > 0 ? [queryIsOption ? `query: { ${asOptions} }` : 'query'] : []),
  ];
  const args = `${JSON.stringify(route(operation))}, { ${input.join(', ')} }, options`;
  const type = resultType(document, operation);
  const items = result?.properties?.next_cursor && Object.keys(result.properties)[0];
  const [returns, call] = items
    ? [`Paged<${type}, ${type}['${items}'][number]>`, `this.list('${items}', ${args})`]
    : [`Promise<${type}>`, `this.send(${args})`];
  return `${comment}\n  ${id}(${signature.join(', ')}): ${returns} {\n    return ${call};\n  }`;
}

function route({ method, path, prefix, parameters, body, mediaType, result }: Operation): object {
  const idempotencyHeader = parameters.header.length > 0;
  const safeToRepeat = ['GET', 'PUT'].includes(method) || idempotencyHeader || body?.properties?.idempotency_key;
  return {
    method,
    path,
    atRoot: prefix === '' || undefined,
    idempotencyHeader: idempotencyHeader || undefined,
    safeToRepeat: safeToRepeat ? true : undefined,
    answer: mediaType === 'application/json' ? tellingKeys(result) : mediaType,
  };
}

/** Enough required keys to tell Vrai's answer from a proxy's, and no more, to keep the client small. */
function tellingKeys(schema: Schema | undefined): string[] {
  return schema?.required?.slice(0, 3) ?? [];
}

function resultType(document: Document, { mediaType, result }: Operation): string {
  if (!result) return 'void';
  if (mediaType === 'image/png') return 'ArrayBuffer';
  if (mediaType !== 'application/json') return 'string';
  const name = schemaName(document, result);
  return name ? `schemas.${name}` : 'Record<string, unknown>';
}
