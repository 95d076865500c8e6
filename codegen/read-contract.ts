import SwaggerParser from '@apidevtools/swagger-parser';
import { CONTRACT_FILE, type Contract, type Document, type ResponseObject } from './contract.ts';
import { errorTable } from './errors.ts';
import { listOperations } from './operations.ts';

const STATUSES_WITH_A_WAIT = [429, 503];

export async function readContract(file: string = CONTRACT_FILE): Promise<Contract> {
  const resolved = (await SwaggerParser.validate(file)) as unknown as Document;
  const parser = new SwaggerParser();
  // Many tools can follow a reference to a component, but not one into the middle of it.
  const bundled: Document = JSON.parse(JSON.stringify(await parser.bundle(file)), (_key, value) =>
    value?.$ref?.includes('/properties/') ? parser.$refs.get(value.$ref) : value,
  );
  listErrorStatuses(resolved, resolved, (name) => resolved.components.responses[name] as ResponseObject);
  listErrorStatuses(bundled, resolved, (name) => ({ $ref: `#/components/responses/${name}` }) as ResponseObject);
  return { bundled, resolved };
}

/** Replaces 4XX and 5XX by the statuses of the errors that each operation can answer with. */
function listErrorStatuses(target: Document, resolved: Document, response: (name: string) => ResponseObject): void {
  const table = errorTable(resolved);
  for (const { path, method, errors } of listOperations(resolved)) {
    const responses = target.paths[path]?.[method.toLowerCase() as 'get']?.responses ?? {};
    if (!responses['4XX']) continue;
    delete responses['4XX'];
    delete responses['5XX'];
    for (const status of errors.map((code) => table[code]?.status as number)) {
      responses[status] = response(STATUSES_WITH_A_WAIT.includes(status) ? 'ErrorWithWait' : 'Error');
    }
  }
}
