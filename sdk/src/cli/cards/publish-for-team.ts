import { basename, dirname, extname, resolve } from 'node:path';
import { isVraiError } from '../../client/errors.ts';
import type { AgentCard, CardRecord } from '../../generated/schemas.ts';
import { cardWarnings, liveCard } from '../../rules/card/index.ts';
import { HANDLE_PATTERN } from '../../rules/handle.ts';
import { explain, Failure } from '../failure.ts';
import { readJsonFile } from '../json-file.ts';
import { printFailure, printLines } from '../output.ts';
import type { Session } from '../session.ts';
import { teamAccess } from '../team-token.ts';
import { listingSentence, warningLine } from './advice.ts';
import { cardIn } from './files.ts';

interface Options {
  team: string;
  live?: boolean;
  dryRun?: boolean;
}

interface Entry {
  file: string;
  handle: string;
  card?: AgentCard;
  record?: CardRecord;
  failure?: Failure;
}

/** Has Vrai check every card, and publishes them only if all pass. */
export async function publishForTeam(session: Session, files: string[], options: Options): Promise<void> {
  const { team, live, dryRun } = options;
  if (session.handle && files.length > 1)
    throw new TypeError('--handle or VRAI_HANDLE names the agent of one file only.');
  const { client, blameToken } = teamAccess(session, team, 'cards');
  const entries: Entry[] = files.map((file) => ({ file, handle: session.handle ?? handleOf(file) }));

  async function send(entry: Entry, card: AgentCard, dry_run: boolean): Promise<void> {
    try {
      entry.record = await client.publishTeamCard(team, entry.handle, card, { dry_run });
    } catch (error) {
      entry.failure = failureOfCard(error, entry, team) ?? blameToken(error);
    }
  }
  for (const entry of entries) {
    try {
      const card = await readCard(entry, entries);
      entry.card = live ? liveCard(card) : card;
    } catch (error) {
      entry.failure = explain(error);
    }
    if (entry.card) await send(entry, entry.card, true);
  }
  const publishes = !dryRun && entries.every(({ failure }) => !failure);
  for (const entry of publishes ? entries : []) await send(entry, entry.card as AgentCard, false);
  report(session, entries, publishes);
}

/** `cards/ledger.json` and `ledger/agent-card.json` are both the card of ledger. */
function handleOf(file: string): string {
  const name = basename(file, extname(file));
  return name === 'agent-card' ? basename(dirname(resolve(file))) : name;
}

async function readCard({ file, handle }: Entry, entries: Entry[]): Promise<AgentCard> {
  const card = cardIn(await readJsonFile(file));
  if (!HANDLE_PATTERN.test(handle)) {
    throw new Failure('usage', `${file}: name it <handle>.json or <handle>/agent-card.json, or give --handle.`);
  }
  const twin = entries.find((other) => other.handle === handle && resolve(other.file) !== resolve(file));
  if (twin) throw new Failure('usage', `${file}: ${twin.file} is a card of ${handle} too.`);
  return card;
}

/** Undefined for an error that the next card would meet too. */
function failureOfCard(error: unknown, { file, handle }: Entry, team: string): Failure | undefined {
  if (isVraiError(error, 'not_found')) return new Failure(error.code, `${file}: ${team} has no agent ${handle}.`);
  if (!isVraiError(error) || !([409, 413, 422].includes(error.status) || error.code === 'agent_suspended')) return;
  const { code, message, exitCode, details } = explain(error);
  return new Failure(code, `${file}: ${message}`, exitCode, details);
}

function report(session: Session, entries: Entry[], published: boolean): void {
  const cards = entries.map(({ file, handle, card, record, failure }) => {
    const warnings = card ? cardWarnings(card).map(warningLine) : [];
    if (!session.json) {
      printLines(
        warnings.map((warning) => `${file}: warning: ${warning}`),
        process.stderr,
      );
      if (failure) printFailure(failure, false);
      else if (record)
        printLines([`${handle}: revision ${record.revision}. ${listingSentence(record)}`], process.stdout);
    }
    if (failure) return { file, handle, error: failure };
    return { file, handle, revision: record?.revision, digest: record?.digest, listed: record?.listed, warnings };
  });
  const passed = entries.filter(({ failure }) => !failure).length;
  const count = `${passed} of ${entries.length} cards`;
  session.showVerdict(passed === entries.length, { published, cards }, [
    published ? `Published ${count}.` : `${count} would be accepted. Nothing was published.`,
  ]);
}
