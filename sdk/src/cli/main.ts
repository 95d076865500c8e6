import { useProxies } from '../proxy/use.ts';
import { runCommand } from './program.ts';

// A reader such as `head` may stop early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

await useProxies();
process.exitCode = await runCommand(process.argv.slice(2));
