import { A2AConversionError, toA2A } from '../../a2a/index.ts';
import { cardWarnings, liveCard } from '../../rules/card/index.ts';
import { Failure } from '../failure.ts';
import { readJsonFile } from '../json-file.ts';
import { printLines } from '../output.ts';
import type { Session } from '../session.ts';
import { warningLine } from './advice.ts';
import { cardIn, linesOf, writeCard } from './files.ts';
import { convertSource, openSource, type SourceOptions } from './source.ts';
import { starterCard } from './starter.ts';

export { publish } from './publish.ts';
export { publishForTeam } from './publish-for-team.ts';
export { validate } from './validate.ts';

interface Destination {
  out?: string;
  force?: boolean;
}

const STANDARD_OUTPUT = '-';

export async function init(
  session: Session,
  out: string,
  { force, live }: { force?: boolean; live?: boolean },
): Promise<void> {
  const starter = starterCard((await session.savedHandle()) ?? 'my-agent');
  const card = live ? liveCard(starter) : starter;
  if (out === STANDARD_OUTPUT) return session.show(card, linesOf(card));
  await writeCard(card, out, force);
  session.show({ file: out }, [
    `Wrote ${out}. Fill it in, and run "vrai card publish${live ? '' : ' --live'}" to list it.`,
    !live && 'Without --live, publishing it takes a claimed agent out of the directory.',
  ]);
}

export async function importCard(session: Session, from: string, options: Destination & SourceOptions): Promise<void> {
  const warnings: string[] = [];
  const converted = await convertSource(await openSource(from, options), options, (warning) => warnings.push(warning));
  const card = options.live ? liveCard(converted) : converted;
  await deliver(session, options, card, [...warnings, ...cardWarnings(card).map(warningLine)]);
}

export async function exportA2A(
  session: Session,
  path: string,
  options: Destination & { a2aVersion?: string },
): Promise<void> {
  const warnings: string[] = [];
  const card = toA2A(cardIn(await readJsonFile(path)), {
    protocolVersion: options.a2aVersion,
    onWarning: (warning) => warnings.push(warning),
  });
  await deliver(session, options, card, warnings);
}

export function explainConversion(error: unknown): never {
  throw error instanceof A2AConversionError ? new Failure(error.code, error.message) : error;
}

async function deliver(session: Session, { out, force }: Destination, card: object, warnings: string[]): Promise<void> {
  const toFile = out && out !== STANDARD_OUTPUT;
  if (toFile) await writeCard(card, out, force);
  if (!session.json) printLines(warnings, process.stderr);
  session.show({ card, warnings }, toFile ? [`Wrote ${out}.`] : linesOf(card));
}
