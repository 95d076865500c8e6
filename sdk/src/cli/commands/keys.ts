import type { Command } from 'commander';
import { Agent } from '../../agent/agent.ts';
import { isFinalRefusal } from '../../agent/pending.ts';
import { explain, Failure } from '../failure.ts';
import { readSecret } from '../input.ts';
import type { Session } from '../session.ts';

export function addKeyCommands(program: Command, session: Session): void {
  program
    .command('rotate-key')
    .description('replace the saved key with a new one')
    .action(async () => {
      const agent = await session.agent();
      const answer = await agent.rotateKey().catch(withRepeatAdvice);
      session.show({ ...answer, credentials_file: agent.credentialsFile }, [
        `A new key is in ${agent.credentialsFile}`,
        `The old one can check in until ${answer.previous_key_expires_at}.`,
      ]);
    });
  program
    .command('set-key')
    .description('save a key from standard input, such as one that the owner got on the site')
    .argument('<handle>', 'the agent whose key it is')
    .action(async (handle: string) => {
      const apiKey = await readSecret('Key: ');
      const { credentialsFile } = await Agent.adopt({ baseUrl: session.baseUrl, handle, apiKey });
      session.show({ handle, credentials_file: credentialsFile }, [`The key works, and is in ${credentialsFile}`]);
    });
  program
    .command('owner-link')
    .description('make a link that signs the owner in once')
    .action(async () => {
      const link = await (await session.agent()).api.createOwnerLink();
      session.show(link, [
        `Send this link to the owner, in private. It works once, until ${link.expires_at}.`,
        `  ${link.url}`,
      ]);
    });
}

function withRepeatAdvice(error: unknown): never {
  if (isFinalRefusal(error)) throw error;
  const { code, message, exitCode, details } = explain(error);
  const advice = 'The key may have been replaced. Run "vrai status" within 10 minutes, which finishes the rotation.';
  throw new Failure(code, `${message}\n${advice}`, exitCode, details);
}
