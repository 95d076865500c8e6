import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';
import ts from 'typescript';
import type { Contract, Document } from './contract.ts';

export async function apiTypesSource({ bundled }: Contract): Promise<string> {
  const ast = await openapiTS(structuredClone(bundled) as OpenAPI3, {
    defaultNonNullable: false,
    emptyObjectsUnknown: true,
    silent: true,
    inject: "import type { UntrustedText } from '../rules/untrusted.ts';",
    transform: (schema) => ('x-untrusted' in schema ? ts.factory.createTypeReferenceNode('UntrustedText') : undefined),
  });
  return astToString(ast);
}

// These would hide JavaScript's own `Error` and the SDK's branded text type.
const ALIASES: Record<string, string | null> = { Error: 'ErrorBody', UntrustedText: null };

export function schemaAliasesSource(document: Document): string {
  const aliases = Object.entries(document.components.schemas)
    .filter(([name]) => ALIASES[name] !== null)
    .map(([name, { description }]) => {
      const comment = description ? `/** ${description} */\n` : '';
      return `${comment}export type ${ALIASES[name] ?? name} = components['schemas']['${name}'];`;
    });
  return `import type { components } from './api.ts';\n\n${aliases.join('\n')}\n`;
}

/** The values of the named enums, for menus and command-line choices: `ModelFamily` gives `MODEL_FAMILY_VALUES`. */
export function enumsSource(document: Document): string {
  return Object.entries(document.components.schemas)
    .filter(([, schema]) => schema.enum)
    .map(([name, schema]) => {
      const constant = `${name.replace(/(?<!^)[A-Z]/g, '_$&').toUpperCase()}_VALUES`;
      return `export const ${constant} = ${JSON.stringify(schema.enum)} as const;\n`;
    })
    .join('');
}
