const MESSAGES = {
  malformed: 'This is not a token that Vrai makes.',
  unknown_key: 'The token was signed with a key that is not in the key set.',
  bad_signature: 'The signature does not match the token.',
  wrong_kind:
    'The token is of another kind: attestations, identity tokens and job tokens cannot stand in for each other.',
  wrong_issuer: 'The token comes from another Vrai server. The issuer must be the public URL of the server.',
  wrong_audience: 'The token was made for another service.',
  wrong_team: 'The agent is not in one of the teams that are allowed.',
  revoked: 'The token was voided: its agent was suspended, released or deleted, or its keys were ended.',
  expired: 'The token has expired.',
  keys_unavailable: 'The key set could not be fetched, so the token could not be checked.',
} as const;

export type TokenProblem = keyof typeof MESSAGES;

/** A token that must not be trusted. The error holds nothing of the token, so it is safe to log or send back. */
export class TokenError extends Error {
  override readonly name: string = 'TokenError';
  readonly reason: TokenProblem;

  constructor(reason: TokenProblem, options?: ErrorOptions) {
    super(`${MESSAGES[reason]} (${reason})`, options);
    this.reason = reason;
  }
}
