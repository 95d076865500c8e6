import { secretFor } from '../agent/environment.ts';
import { isVraiError, Vrai } from '../client/index.ts';
import type { TokenScope } from '../generated/schemas.ts';
import { EXIT, Failure } from './failure.ts';
import { TOKEN_PREFIX } from './options.ts';
import type { Session } from './session.ts';

export interface TeamAccess {
  client: Vrai;
  /** Throws the error again, in words that name the token if it is about that. */
  blameToken(error: unknown): never;
}

/** A client with the token in VRAI_TOKEN, which has to have this scope in this team. */
export function teamAccess({ baseUrl }: Session, team: string, scope: TokenScope): TeamAccess {
  const token = secretFor(baseUrl, 'VRAI_TOKEN');
  const advice = `A member makes one on the team's page, and the operator with "vrai-server create-token ${team} --scope ${scope}".`;
  if (!token?.startsWith(TOKEN_PREFIX)) {
    const message = `Set VRAI_TOKEN to a team's token (${TOKEN_PREFIX}...) with the scope ${scope}, and VRAI_URL to its server.`;
    throw new Failure('credentials', `${message}\n${advice}`, EXIT.key);
  }
  return {
    client: new Vrai({ baseUrl, token }),
    blameToken(error) {
      if (isVraiError(error, 'invalid_key')) {
        throw new Failure(error.code, `VRAI_TOKEN is unknown to this server, expired or revoked.\n${advice}`, EXIT.key);
      }
      if (!isVraiError(error, 'forbidden')) throw error;
      const message = `VRAI_TOKEN is not a token of a team named "${team}" with the scope ${scope}.`;
      throw new Failure(error.code, `${message}\nCheck the spelling of --team, and the token's scopes.`);
    },
  };
}
