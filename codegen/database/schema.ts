import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const DIALECTS = ['sqlite', 'postgresql'] as const;
export type Dialect = (typeof DIALECTS)[number];

export const MODELS_FILE: string = fileURLToPath(new URL('../../server/prisma/models.prisma', import.meta.url));

export function readModels(): string {
  return readFileSync(MODELS_FILE, 'utf8');
}

/** Prisma ties a schema to one database, so each dialect gets its own header before the same models. */
export function schemaFor(dialect: Dialect, models: string): string {
  return `generator client {
  provider            = "prisma-client"
  output              = "./${dialect}"
  importFileExtension = "ts"
  previewFeatures     = ["partialIndexes"]
  // The fast build costs the server 75 MB more, and the busy paths use raw SQL.
  compilerBuild       = "small"
}

datasource db {
  provider = "${dialect}"
}

${models}`;
}
