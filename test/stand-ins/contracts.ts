/** Compiles contracts.sol. solc takes seconds to load, so its output is kept between runs. */
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Hex } from 'viem';

const CACHE = fileURLToPath(new URL('../../node_modules/.cache/vrai-contracts/', import.meta.url));

export type ContractName = 'IdentityRegistry' | 'WalletFactory' | 'OffchainContract';

/** The code that a contract has once deployed. */
export function runtimeCode(name: ContractName): Hex {
  const input = JSON.stringify({
    language: 'Solidity',
    sources: { main: { content: readFileSync(new URL('contracts.sol', import.meta.url), 'utf8') } },
    settings: { outputSelection: { main: { '*': ['evm.deployedBytecode.object'] } } },
  });
  const file = `${CACHE}${createHash('sha256').update(input).digest('hex')}.json`;
  if (!existsSync(file)) {
    // Renamed into place, because test files compile side by side.
    const draft = `${file}.${randomUUID()}`;
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, createRequire(import.meta.url)('solc').compile(input));
    renameSync(draft, file);
  }
  const { contracts, errors } = JSON.parse(readFileSync(file, 'utf8'));
  if (!contracts) throw new Error(`contracts.sol does not compile: ${JSON.stringify(errors)}`);
  return `0x${contracts.main[name].evm.deployedBytecode.object}`;
}
