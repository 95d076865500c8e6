import { expect } from 'vitest';
import { startBehindGateway } from '../sdk/support/gateway.ts';
import { blocksOf, newMachine } from '../sdk/support/machine.ts';

export const HANDLE = 'tide-reader';
export const SKILL = '.agents/skills/vrai';

/** An agent with a shell, which runs the blocks of the served files as they are written. */
export async function startShellAgent({ installed = true } = {}) {
  const { vrai, gateway } = await startBehindGateway({ start: 'real' });
  const machine = newMachine(gateway.url);
  const pages = { skill: await vrai.anyone.getSkill(), heartbeat: await vrai.anyone.getHeartbeatGuide() };
  const blocks = blocksOf(pages.skill + pages.heartbeat)
    .map(({ code }) => code)
    .filter((code) => !code.startsWith('#!'));
  const unused = new Set(blocks);

  /** Runs the first block that holds this text. */
  function run(text, edit = (code) => code) {
    const block = blocks.find((code) => code.includes(text));
    unused.delete(block);
    return machine.sh(edit(block.replaceAll('YOUR_HANDLE', HANDLE)));
  }
  async function succeed(text, edit = undefined) {
    const result = await run(text, edit);
    expect(result).toMatchObject({ code: 0, stderr: expect.not.stringMatching(/vrai|sh:/i) });
    return result.stdout;
  }
  if (installed) await succeed('curl -q -gfsS -m 30 -o SKILL.md');
  return { vrai, gateway, machine, pages, unused, run, succeed };
}
