import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { DiffTarget, SchemaEngine } from '@prisma/schema-engine-wasm';
import { type Dialect, schemaFor } from './schema.ts';

async function loadEngine(): Promise<typeof SchemaEngine> {
  const name = '@prisma/schema-engine-wasm/schema_engine_bg';
  const bindings = await import(name);
  const binary = readFileSync(join(dirname(createRequire(import.meta.url).resolve(name)), 'schema_engine_bg.wasm'));
  const { instance } = await WebAssembly.instantiate(binary, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings.SchemaEngine;
}

let engineClass: Promise<typeof SchemaEngine> | undefined;

/** The SQL that takes a database from one text of models to another. PostgreSQL is connected to, but not changed. */
export async function diffModels(dialect: Dialect, from: string, to: string, postgresUrl?: string): Promise<string> {
  engineClass ??= loadEngine();
  const adapter =
    dialect === 'sqlite'
      ? new PrismaBetterSqlite3({ url: ':memory:' })
      : new PrismaPg({ connectionString: postgresUrl, allowExitOnIdle: true, idleTimeoutMillis: 100 });
  const engine = await (await engineClass).new(
    { datamodels: [['schema.prisma', schemaFor(dialect, to)]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
  const target = (models: string): DiffTarget => ({
    tag: 'schemaDatamodel',
    files: [{ path: 'schema.prisma', content: schemaFor(dialect, models) }],
  });
  const filters = { externalTables: [], externalEnums: [] };
  const { stdout } = await engine.diff({ from: target(from), to: target(to), script: true, exitCode: null, filters });
  const sql = `${stdout?.trim()}\n`;
  // Byte order, as in SQLite, so that lists and cursors agree whatever the database's locale is.
  return dialect === 'postgresql' ? sql.replace(/(?<=" (?:SET DATA TYPE )?)TEXT\b/g, 'TEXT COLLATE "C"') : sql;
}
