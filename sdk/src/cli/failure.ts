import { CommanderError } from 'commander';
import { codeOf } from '../agent/files.ts';
import { ConnectionError, CredentialsError, NotFromVraiError, VraiError } from '../client/errors.ts';
import type { ErrorCode } from '../generated/schemas.ts';
import { proxiesIn } from '../proxy/choose.ts';

export const EXIT = { done: 0, refused: 1, usage: 2, key: 3, later: 4, notFromVrai: 5 } as const;

/** An error as the command reports it. */
export class Failure extends Error {
  readonly code: string;
  readonly exitCode: number;
  readonly details: object;

  constructor(code: string, message: string, exitCode: number = EXIT.refused, details: object = {}) {
    super(message);
    this.code = code;
    this.exitCode = exitCode;
    this.details = details;
  }

  toJSON(): object {
    return { code: this.code, message: this.message, ...this.details };
  }
}

const NEXT_STEPS: Partial<Record<ErrorCode, string>> = {
  invalid_key:
    'If the agent was claimed, its owner can get a new key on the site, for "vrai set-key" or VRAI_API_KEY. If not, run "vrai register" again.',
  authentication_required:
    "Set VRAI_TOKEN to a working token with the scope read. Without one, the key of a team's agent will do: VRAI_API_KEY, or a saved one (--handle).",
  owner_limit_reached: 'The operator can raise it: "vrai-server update-team <team> --agent-limit <count>".',
  too_many_leases: 'Run fewer replicas with --presence, or shorten their leases.',
  rate_limited:
    'The operator can raise the limits with VRAI_LIMIT_SCALE. With a team\'s token, "vrai enroll" and reads are outside the limits by address.',
  unavailable: 'If the daily limit has been reached, the operator can raise VRAI_DAILY_REQUEST_LIMIT.',
  module_not_active: 'The operator opens it with "vrai-server modules".',
  not_claimed: '"vrai status" shows the link to send to the owner.',
  agent_suspended: 'Only the operator of this server can reinstate it.',
  handle_unavailable: 'Choose another. If it is yours, save its key with "vrai set-key".',
  not_found: 'Check the handle, and that --url or VRAI_URL names the right server.',
  invalid_field: "Correct it; the command's --help says what is allowed.",
  version_decreased: "Raise the card's version.",
  card_id_changed: 'Restore the id, or start afresh with "vrai card delete".',
  body_too_large: 'Make it smaller.',
  heartbeat_too_soon: 'That one counted, so nothing is lost.',
  internal: 'Try again later.',
};

function explainRefusal({ code, message, status, field, retryAfterS }: VraiError): Failure {
  const wait = retryAfterS !== undefined && `Wait ${retryAfterS} seconds.`;
  const advice = [wait, NEXT_STEPS[code]].filter(Boolean).join(' ');
  const isAboutKey = code === 'invalid_key' || code === 'authentication_required';
  const exitCode = isAboutKey ? EXIT.key : status === 429 || status >= 500 ? EXIT.later : EXIT.refused;
  return new Failure(code, `${message}\n${advice}`.trim(), exitCode, { field, retry_after_s: retryAfterS });
}

function explainSilence(error: ConnectionError): Failure {
  const reason = codeOf((error.cause as Error | undefined)?.cause);
  const { HTTPS_PROXY, HTTP_PROXY } = proxiesIn(process.env);
  const proxy = HTTPS_PROXY || HTTP_PROXY ? ' A proxy is set, so check HTTPS_PROXY, HTTP_PROXY and NO_PROXY too.' : '';
  const advice = `Check that it is running, and --url or VRAI_URL.${proxy} It is safe to run the command again.`;
  return new Failure('no_answer', `${error.message}${reason ? ` (${reason})` : ''}\n${advice}`, EXIT.later);
}

export function explain(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof VraiError) return explainRefusal(error);
  if (error instanceof ConnectionError) return explainSilence(error);
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof NotFromVraiError) return new Failure('not_from_vrai', message, EXIT.notFromVrai);
  if (error instanceof CredentialsError) return new Failure('credentials', message, EXIT.key);
  if (error instanceof CommanderError) {
    return new Failure('usage', `${message.replace(/^error: /, '')}\nAdd --help to see what is allowed.`, EXIT.usage);
  }
  // The SDK throws a TypeError for an argument that it cannot use.
  return error instanceof TypeError ? new Failure('usage', message, EXIT.usage) : new Failure('failed', message);
}
