import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// A package can resolve its own name, which finds the root from the source and from the bundle alike.
const require = createRequire(import.meta.url);
const manifest = require.resolve('vrai-server/package.json');

export const VERSION: string = require(manifest).version;

export function packagePath(...segments: string[]): string {
  return join(dirname(manifest), ...segments);
}
