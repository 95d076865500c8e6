import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { CONTRACT_FILE } from './contract.ts';
import { generateOutputs } from './outputs.ts';
import { readContract } from './read-contract.ts';

const { values } = parseArgs({
  options: { check: { type: 'boolean' }, root: { type: 'string', default: dirname(CONTRACT_FILE) } },
});

try {
  const outputs = await generateOutputs(await readContract(join(values.root, 'openapi.yaml')));
  const stale = Object.entries(outputs).filter(([path, content]) => {
    const file = join(values.root, path);
    return !existsSync(file) || readFileSync(file, 'utf8') !== content;
  });
  if (values.check && stale.length > 0) {
    throw new Error(`These are out of date; run \`npm run generate\`:\n  ${stale.map(([path]) => path).join('\n  ')}`);
  }
  for (const [path, content] of stale) {
    mkdirSync(dirname(join(values.root, path)), { recursive: true });
    writeFileSync(join(values.root, path), content);
    console.log(`Wrote ${path}`);
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
