import type { Command } from 'commander';
import { Agent } from '../../agent/agent.ts';
import { isFinalRefusal } from '../../agent/pending.ts';
import { CredentialsError } from '../../client/errors.ts';
import { explain, Failure } from '../failure.ts';
import { readSecret } from '../input.ts';
import type { Session } from '../session.ts';

export function addKeyCommands(program: Command, session: Session): void {
  program
    .command('rotate-key')
    .description('replace the key with a new one')
    .option('--save-to <file>', 'for a key in VRAI_API_KEY: the new file that gets the new key')
    .action(async ({ saveTo }: { saveTo?: string }) => {
      const agent = await session.agent();
      const answer = await agent.rotateKey({ saveTo }).catch((error) => withRepeatAdvice(error, agent));
      const file = saveTo ?? agent.credentialsFile;
      session.show({ ...answer, credentials_file: file }, [
        `A new key is in ${file}`,
        `The old one can check in until ${answer.previous_key_expires_at}.`,
        saveTo && 'Put the new one in VRAI_API_KEY for every replica now.',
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

function withRepeatAdvice(error: unknown, { credentialsFile }: Agent): never {
  if (isFinalRefusal(error) || error instanceof TypeError) throw error;
  if (!credentialsFile && error instanceof CredentialsError) throw error;
  const { code, message, exitCode, details } = explain(error);
  const advice = `The key may have been replaced. Run ${credentialsFile ? '"vrai status"' : 'the same command'} within 10 minutes, which finishes the rotation.`;
  throw new Failure(code, `${message}\n${advice}`, exitCode, details);
}
