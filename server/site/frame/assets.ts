import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Manifest, ManifestChunk } from 'vite';

// This code runs from dist/server, beside dist/browser.
const manifestPath = join(dirname(fileURLToPath(import.meta.url)), '../browser/manifest.json');
const manifest: Manifest = JSON.parse(readFileSync(manifestPath, 'utf8'));
const entry = manifest['browser.ts'] as ManifestChunk;

export const SCRIPT = `/${entry.file}`;
export const STYLESHEETS = (entry.css ?? []).map((file) => `/${file}`);
export const FONTS = (entry.assets ?? []).filter((file) => file.endsWith('.woff2')).map((file) => `/${file}`);

/** Every script that these islands will ask for, so that the browser can fetch them all at once. */
export function scriptsOf(islands: Set<string>): string[] {
  if (islands.size === 0) return [];
  const chunks = new Set(['frame/hydrate.tsx', ...[...islands].map((source) => source.slice(1))]);
  for (const name of chunks) for (const imported of manifest[name]?.imports ?? []) chunks.add(imported);
  return [...chunks].map((name) => `/${manifest[name]?.file}`).filter((script) => script !== SCRIPT);
}
