import { writeFileSync } from 'node:fs';
import { readContract } from './contract.ts';

// Records today's contract as the one that later changes must not break.
const { bundled } = await readContract();
writeFileSync(new URL('../test/fixtures/released-contract.json', import.meta.url), `${JSON.stringify(bundled)}\n`);
