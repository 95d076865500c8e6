import { writeFile } from 'node:fs/promises';
import { A2AConversionError, fromA2A, toA2A } from '../../a2a/index.ts';
import { codeOf } from '../../agent/files.ts';
import { savedHandles } from '../../agent/folder.ts';
import type { AgentCard, CardRecord } from '../../generated/schemas.ts';
import { checkWrittenCard } from '../../rules/card/index.ts';
import { EXIT, Failure } from '../failure.ts';
import { readJsonFile } from '../json-file.ts';
import { printLines } from '../output.ts';
import type { Session } from '../session.ts';
import { starterCard } from './starter.ts';

interface Destination {
  out?: string;
  force?: boolean;
}

const STANDARD_OUTPUT = '-';

const WHY_UNLISTED: Record<NonNullable<CardRecord['unlisted_reason']>, string> = {
  agent_unclaimed: 'the agent is unclaimed. A listed card also needs status "active" and discovery.searchable true',
  agent_suspended: 'the agent is suspended',
  text_hidden: "the operator has hidden the agent's text",
  card_private: 'its status is "private", which also keeps the agent out of the directory',
  not_active: 'its status is not "active"',
  not_searchable: 'discovery.searchable is false, which also keeps the agent out of the directory',
};

const linesOf = (card: object): string[] => JSON.stringify(card, null, 2).split('\n');

async function readCard(path: string): Promise<AgentCard> {
  const { name, ...json } = await readJsonFile(path);
  const { card, problems } = checkWrittenCard(json);
  if (problems.length === 0) return card as AgentCard;
  const lines = problems.map(({ line, path, message }) => `${name}:${line}: ${path}: ${message}`);
  throw new Failure('invalid_card', ['The card is not valid.', ...lines].join('\n'), EXIT.refused, { problems });
}

async function write(card: object, out: string, force = false): Promise<void> {
  await writeFile(out, `${JSON.stringify(card, null, 2)}\n`, { flag: force ? 'w' : 'wx' }).catch((error) => {
    const reason = codeOf(error) === 'EEXIST' ? 'it exists. Add --force to replace it' : codeOf(error);
    throw new Failure('not_written', `Cannot write ${out}: ${reason}.`);
  });
}

export async function init(session: Session, { out, force }: Destination & { out: string }): Promise<void> {
  const [saved, another] = await savedHandles({ baseUrl: session.baseUrl });
  const card = starterCard(session.handle ?? (another ? undefined : saved) ?? 'my-agent');
  if (out === STANDARD_OUTPUT) return session.show(card, linesOf(card));
  await write(card, out, force);
  session.show({ file: out }, [
    `Wrote ${out}. Fill it in, set discovery.searchable to true, and run "vrai card publish".`,
  ]);
}

export async function validate(session: Session, path: string): Promise<void> {
  const { id, version } = await readCard(path);
  session.show({ valid: true, id, version }, [`The card ${id} ${version} is valid.`]);
}

export async function publish(session: Session, path: string): Promise<void> {
  const card = await readCard(path);
  const record = await (await session.agent()).api.publishCard(card);
  const reason = record.unlisted_reason && (WHY_UNLISTED[record.unlisted_reason] ?? record.unlisted_reason);
  session.show(record, [
    `Published as revision ${record.revision}, with the digest ${record.digest}`,
    record.listed ? 'The card is listed.' : `The card is not listed: ${reason}.`,
  ]);
}

export async function importA2A(
  session: Session,
  path: string,
  options: Destination & { id?: string; servedAt?: string },
): Promise<void> {
  const { value } = await readJsonFile(path);
  await convert(session, options, () => fromA2A(value, { id: options.id, baseUrl: options.servedAt }));
}

export async function exportA2A(session: Session, path: string, destination: Destination): Promise<void> {
  const card = await readCard(path);
  const warnings: string[] = [];
  await convert(session, destination, () => ({
    card: toA2A(card, { onWarning: (warning) => warnings.push(warning) }),
    warnings,
  }));
}

async function convert(
  session: Session,
  { out, force }: Destination,
  conversion: () => { card: object; warnings: string[] },
): Promise<void> {
  try {
    const { card, warnings } = conversion();
    const toFile = out && out !== STANDARD_OUTPUT;
    if (toFile) await write(card, out, force);
    if (!session.json) printLines(warnings, process.stderr);
    session.show({ card, warnings }, toFile ? [`Wrote ${out}.`] : linesOf(card));
  } catch (error) {
    throw error instanceof A2AConversionError ? new Failure(error.code, error.message) : error;
  }
}
