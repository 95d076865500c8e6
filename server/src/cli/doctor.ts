import { styleText } from 'node:util';
import { useProxies } from '@vrai/sdk/node';
import { readSettings, type Settings, unknownSettings } from '../core/settings.ts';
import { checkDatabase } from './doctor/database.ts';
import { type Check, type Finding, failed, warning, working } from './doctor/finding.ts';
import { checkPublicUrl } from './doctor/public-url.ts';
import { checkChain, checkDns, checkGitHub, checkMail, checkStaffSignIn, checkX } from './doctor/services.ts';
import { explain } from './print.ts';

const COLOURS = { ok: 'green', off: 'dim', warning: 'yellow', FAILED: 'red' } as const;

const CHECKS: Record<string, Check> = {
  Settings: async () => {
    const ignored = unknownSettings(process.env);
    return ignored.length > 0
      ? warning(`Vrai ignores ${ignored.join(', ')}. Check the spelling.`)
      : working('All are valid.');
  },
  Database: checkDatabase,
  'Public URL': checkPublicUrl,
  X: checkX,
  GitHub: checkGitHub,
  'Staff sign-in': checkStaffSignIn,
  DNS: checkDns,
  Chain: checkChain,
  Email: checkMail,
};

/** Tries everything that the server depends on. It changes nothing, and prints no secret. */
export async function doctor(): Promise<void> {
  const settings = readSettings(process.env);
  await useProxies();
  const running = Object.entries(CHECKS).map(([name, check]) => [name, findingOf(check, settings)] as const);
  for (const [name, finding] of running) {
    const { state, text } = await finding;
    console.log(`${styleText(COLOURS[state], state.padEnd(8))} ${name.padEnd(14)} ${text}`);
    if (state === 'FAILED') process.exitCode = 1;
  }
}

function findingOf(check: Check, settings: Settings): Promise<Finding> {
  // Much of the text comes from other machines, and must not drive the terminal.
  return check(settings).catch((error: Error) => failed((explain(error) ?? error.message).replace(/\p{C}+/gu, ' ')));
}
