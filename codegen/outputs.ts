import type { Contract } from './contract.ts';
import { errorsSource } from './errors.ts';
import { listOperations } from './operations.ts';
import { sdkCredentialsSource } from './sdk-credentials.ts';
import { sdkMethodsSource } from './sdk-methods.ts';
import { serverTableSource } from './server-table.ts';
import { textRuleBreaches } from './text-rule.ts';
import { apiTypesSource, enumsSource, schemaAliasesSource } from './types.ts';
import {
  assertSchemasCompile,
  bodyValidatorsSource,
  cardValidatorSource,
  parameterValidatorsSource,
} from './validators.ts';

const BANNER = '// Generated from openapi.yaml and agentcard.schema.json by `npm run generate`. Do not edit.\n';

/** Every file that follows from the contract, by its path from the project's root. */
export async function generateOutputs(contract: Contract): Promise<Record<string, string>> {
  const document = contract.resolved;
  const breaches = textRuleBreaches(document);
  if (breaches.length > 0) {
    const advice = 'Use an enum, a constant or a named format, or a field whose name starts with untrusted_.';
    throw new Error(`These can carry text that steers an agent:\n  ${breaches.join('\n  ')}\n${advice}`);
  }
  assertSchemasCompile(document);

  const operations = listOperations(document);
  const sources = {
    'sdk/src/generated/api.ts': await apiTypesSource(contract),
    'sdk/src/generated/schemas.ts': schemaAliasesSource(document),
    'sdk/src/generated/enums.ts': enumsSource(document),
    'sdk/src/generated/errors.ts': errorsSource(document),
    'sdk/src/generated/methods.ts': sdkMethodsSource(document, operations),
    'sdk/src/generated/credentials.ts': sdkCredentialsSource(operations),
    'sdk/src/generated/card-validator.ts': cardValidatorSource(document),
    'server/src/generated/operations.ts': serverTableSource(document, operations),
    'server/src/generated/body-validators.ts': bodyValidatorsSource(operations),
    'server/src/generated/parameter-validators.ts': parameterValidatorsSource(operations),
  };
  return {
    ...Object.fromEntries(Object.entries(sources).map(([path, source]) => [path, BANNER + source])),
    'server/src/generated/openapi.json': `${JSON.stringify(contract.bundled)}\n`,
  };
}
