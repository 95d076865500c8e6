import { ConnectionError, isVraiError, NotFromVraiError } from '@vrai/sdk';
import { StartError } from '../core/start-error.ts';

/** Lists as a table and anything else as JSON, with whatever could drive a terminal spelled out. */
export function print(answer: unknown, json: boolean): void {
  if (!json && answer === undefined) console.log('Done.');
  else if (!json && Array.isArray(answer)) answer.length > 0 ? console.table(answer) : console.log('None.');
  else
    console.log(
      JSON.stringify(answer ?? null, null, 2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, spelledOut),
    );
}

function spelledOut(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** What to tell the person about a failure that is not a fault in this program. */
export function explain(error: unknown): string | undefined {
  if (error instanceof StartError) return error.message;
  if (error instanceof ConnectionError) return `${error.message} Start it, or name it with --url.`;
  if (error instanceof NotFromVraiError)
    return `Something other than Vrai answered (HTTP ${error.status}). Check PORT or --url.`;
  if (!isVraiError(error)) return undefined;
  if (error.code === 'invalid_key')
    return "That is not this server's operator token. Check VRAI_DATA_DIR or VRAI_OPERATOR_TOKEN.";
  if (error.code === 'override_required') return `${error.message} Look at the post, then add --override.`;
  if (error.field === 'x_handle') return 'Name the owner with --x-handle or --owner-name.';
  return error.message;
}
