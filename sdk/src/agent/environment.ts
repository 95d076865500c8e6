import { homedir } from 'node:os';
import { CredentialsError } from '../client/errors.ts';
import { resolveOrigin } from '../client/origin.ts';

/** A secret from the environment. It belongs to the server at `VRAI_URL`, so where that is set no other gets it. */
export function secretFor(baseUrl: string | undefined, name: 'VRAI_API_KEY' | 'VRAI_TOKEN'): string | undefined {
  const secret = process.env[name]?.trim();
  if (!secret || (process.env.VRAI_URL && resolveOrigin(baseUrl) !== resolveOrigin())) return undefined;
  return secret;
}

/** A container often runs as a user whom the system does not know. */
export function homeFolder(advice: string): string {
  try {
    return homedir();
  } catch (cause) {
    throw new CredentialsError(`This user has no home folder. ${advice}`, { cause });
  }
}
