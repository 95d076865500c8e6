import { ConnectionError, type ErrorCode, isVraiError, NotFromVraiError } from '@vrai/sdk';
import { StartError } from '../core/start-error.ts';

/** A list that is printed whole as JSON, or as a table with a short row for each item. */
export class Table<Item> {
  readonly items: Item[];
  readonly rowOf: (item: Item) => object;

  constructor(items: Item[], rowOf: (item: Item) => object) {
    this.items = items;
    this.rowOf = rowOf;
  }
}

/** Text as it is, lists as a table and anything else as JSON, with whatever could drive a terminal spelled out. */
export function print(answer: unknown, json: boolean): void {
  if (answer instanceof Table) print(json ? answer.items : answer.items.map(answer.rowOf), json);
  else if (!json && answer === undefined) console.log('Done.');
  else if (typeof answer === 'string') process.stdout.write(answer);
  else if (!json && Array.isArray(answer)) answer.length > 0 ? console.table(answer) : console.log('None.');
  else
    console.log(
      JSON.stringify(answer ?? null, null, 2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, spelledOut),
    );
}

function spelledOut(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

const HOW_TO_RAISE: Partial<Record<ErrorCode, string>> = {
  owner_limit_reached:
    "Raise a team's limit with `update-team <team> --agent-limit <count>`, or that of other owners with VRAI_AGENTS_PER_OWNER.",
  too_many_tokens: '`tokens <team>` lists them, and `revoke-token <team> <id>` ends one.',
  rate_limited: 'Wait, or raise VRAI_LIMIT_SCALE.',
  unavailable: 'If the daily limit has been reached, raise VRAI_DAILY_REQUEST_LIMIT.',
  window_in_force: 'It is VRAI_DAILY_REQUEST_LIMIT.',
};

const BUILD_THE_DRIVER = `The SQLite driver has not been built for this version of Node. In the project that installed Vrai, run:
  npm pkg set allowScripts.better-sqlite3=true --json
  npm rebuild better-sqlite3`;

/** What to tell the person about a failure that is not a fault in this program. */
export function explain(error: unknown): string | undefined {
  if (error instanceof StartError) return error.message;
  if (error instanceof Error && /bindings file|NODE_MODULE_VERSION/.test(error.message)) return BUILD_THE_DRIVER;
  if (error instanceof ConnectionError) return `${error.message} Start it, or name it with --url.`;
  if (error instanceof NotFromVraiError)
    return `Something other than Vrai answered (HTTP ${error.status}). Check PORT or --url.`;
  if (!isVraiError(error)) return undefined;
  if (error.code === 'invalid_key')
    return "That is not this server's operator token. Check VRAI_DATA_DIR or VRAI_OPERATOR_TOKEN.";
  if (error.code === 'override_required') return `${error.message} Look at the post, then add --override.`;
  if (error.code === 'module_not_active')
    return 'The module that this needs is closed. `modules` shows which are open, and opens them.';
  if (error.field === 'since' || error.field === 'until')
    return `--${error.field} takes a day or a time, such as 2027-01-09 or 2027-01-09T02:00:00Z.`;
  if (error.field === 'x_handle') return 'Name the owner with --x-handle or --owner-name.';
  return `${error.message} ${HOW_TO_RAISE[error.code] ?? ''}`.trim();
}
