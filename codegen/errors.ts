import type { Document } from './contract.ts';

export type ErrorTable = Record<string, { status: number; message: string }>;

export function errorTable(document: Document): ErrorTable {
  const codes = document.components.schemas.ErrorCode.oneOf ?? [];
  return Object.fromEntries(
    codes.map(({ const: code, 'x-status': status, description: message }) => {
      if (!status || !message) throw new Error(`The error code ${code} needs an x-status and a description.`);
      return [code, { status, message }];
    }),
  );
}

export function errorsSource(document: Document): string {
  const rows = Object.entries(errorTable(document)).map(([code, entry]) => `  ${code}: ${JSON.stringify(entry)},`);
  return `export const ERRORS = {\n${rows.join('\n')}\n} as const;\n`;
}
