/** Runs anvil, a real Ethereum node, on a free loopback port. Any address can send, for free. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import type { Loopback } from './loopback.ts';

export async function startAnvil(chainId: number): Promise<Loopback> {
  const flags = `--host 127.0.0.1 --port 0 --chain-id ${chainId} --auto-impersonate --base-fee 0 --gas-price 0`;
  const anvil = spawn(binaryPath(), flags.split(' '), { stdio: ['ignore', 'pipe', 'inherit'] });
  const stop = () => anvil.kill('SIGKILL');
  process.once('exit', stop);
  const exited = once(anvil, 'exit').finally(() => process.off('exit', stop));

  const address = await new Promise<string>((resolve, reject) => {
    let banner = '';
    anvil.stdout.on('data', function findAddress(chunk) {
      banner += chunk;
      const found = /Listening on (\S+)\s/.exec(banner)?.[1];
      if (!found) return;
      anvil.stdout.off('data', findAddress).resume();
      resolve(found);
    });
    exited.then(() => reject(new Error(`anvil stopped before it listened:\n${banner}`)), reject);
  });

  return {
    url: `http://${address}`,
    async close() {
      stop();
      await exited;
    },
  };
}

/** The binary itself: stopping the package's Node launcher could leave it running. */
function binaryPath(): string {
  const { platform, arch } = process;
  const build = `${platform}-${arch === 'x64' ? 'amd64' : arch}`;
  const file = platform === 'win32' ? 'anvil.exe' : 'anvil';
  return createRequire(import.meta.url).resolve(`@foundry-rs/anvil-${build}/bin/${file}`);
}
